# Common words, to tell when a message in the Latin alphabet is not English.
# A word listed under english and under another language counts for neither.
languages:
  english: >-
    i me my myself you your he him his she her it we us our they them their the a an this that these those
    am is are was were be been being have has had do does did not no yes can could will would should may might must
    and or but so because if when while then than as of to in on at by for from with about into over out up down off
    what why how who where which all some any every much many more most very too just only also still again always never
    now today tonight tomorrow day night time year go going get got make know think thinking feel feeling want need like
    say said tell help work sleep life people thing things good bad sad sorry please thanks thank ok okay hello hi
    die dead kill worry worried anxious stress tired really keep stop job home friend man men son come came done
    ten pain war hat den dig bin net met van door sin con pro plus ben dan do ne per non im ma pa mom mum dad
    lol omg idk ya na da de la el al le mi ha eh oh ah um o e u y r n
  spanish: >-
    yo tu ella nosotros que los las una uno del por para con sin pero porque como cuando donde muy mas todo nada nadie
    estoy esta estas soy eres tengo tiene quiero puedo puede siento hacer hay mis sus ya hoy noche vida morir morirme
    matarme dormir pensar dejar ayuda necesito hola gracias mucho siempre nunca triste miedo ansiedad trabajo bien mal es en se lo un
    voy vivir buenos dias no a me de el la al le mi ha y o
  portuguese: >-
    eu voce nao sim uma com sem mas muito estou sou tenho quero posso consigo sinto fazer meu minha hoje noite morrer
    ajuda preciso ola obrigado obrigada sempre tudo isso mais parar em os dos das ao vou viver aguento da na e um
  french: >-
    je tu il elle nous vous ils les des une du et est suis pas mais avec pour dans sur tres mon mes ce cette qui quoi
    jai cest nai narrive narrete jen veux peux vais fais sens dormir mourir penser aide besoin bonjour merci toujours jamais rien tout vie nuit peur moi ca au aux envie
  german: >-
    ich du er sie wir ihr der das ein eine einen und ist nicht kein keine aber mit fur auf sehr mein meine mich mir
    habe kann mochte muss fuhle schlafen sterben denken hilfe brauche hallo danke immer nie nichts alles leben nacht angst mehr heute zu auch weil geht wie es gut schlecht
  dutch: >-
    ik jij hij zij wij het een niet geen maar voor op heel mijn mij heb kan wil moet voel slapen dood denken hulp nodig
    altijd nooit niets alles leven bang meer vandaag ook omdat gaat hoe dat zijn en te zo erg
  italian: >-
    io lui lei noi gli della che sono sto ho voglio posso riesco sento fare mio mia oggi notte morire dormire pensare aiuto
    bisogno ciao grazie molto sempre mai niente tutto vita paura piu perche di il ansia
  scandinavian: >-
    jag jeg inte ikke och og ar det att ett jag mig meg kan vill vil sova sove hjalp hjelp mycket meget alltid aldrig
    hela hele tiden har pa som med mar
  polish: >-
    ja nie jest jestem sie ze ale bardzo moje mnie mam moge chce czuje spac umrzec myslec pomocy potrzebuje zawsze nigdy
    nic wszystko zycie juz jak tak dzisiaj czesc
  turkish: >-
    sen bir bu ve ama icin cok benim beni degil yok var istiyorum istemiyorum hissediyorum uyuyamiyorum olmek yardim merhaba surekli hic artik kendimi
  indonesian: >-
    saya aku kamu tidak nggak bisa ingin mau dengan untuk yang ini itu sangat merasa tidur mati tolong selalu sudah hidup takut sedih
  tagalog: ako ko ikaw hindi ang ng mga sa gusto ayoko ayaw mamatay tulong lagi sobrang talaga ngayon naman
  hindi: mujhe mera meri hai hain hoon nahi nahin kya bahut aur raha rahi chahta chahti neend madad zindagi kuch aati
  vietnamese: toi khong rat muon duoc cua va nhung cam thay ngu chet giup buon qua
  swahili: mimi wewe sana nataka siwezi sina nina kwa lakini kulala kufa msaada maisha habari nahisi
