<testCases xmlns="http://www.omg.org/spec/DMN/20160719/testcase" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance">
  <modelName>library.dmn</modelName>
  <testCase id="three-days">
    <inputNode name="Loan">
      <component name="due on"><value xsi:type="xsd:date">2024-02-27</value></component>
      <component name="shelf"><value xsi:type="xsd:string">common</value></component>
    </inputNode>
    <inputNode name="Returned"><value xsi:type="xsd:date">2024-03-01</value></inputNode>
    <resultNode name="Fine"><expected><value xsi:type="xsd:decimal">0.300000009</value></expected></resultNode>
  </testCase>
  <testCase id="branches">
    <resultNode name="Branches">
      <expected><list><item>
        <component name="name"><value xsi:type="xsd:string">North</value></component>
        <component name="opens"><value xsi:type="xsd:time">09:00:00</value></component>
      </item></list></expected>
    </resultNode>
    <resultNode name="Days late"><expected><value xsi:nil="true"/></expected></resultNode>
  </testCase>
</testCases>
