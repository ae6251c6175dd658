title: Therapy and getting help
topics:
  - id: cbt
    title: What is CBT?
    asks: [how does cognitive behavioural therapy work, what does CBT stand for, is there evidence for CBT, is this based on science]
    answer: Cognitive behavioural therapy starts from the idea that how you read a situation, and what you then do, shape how you feel, often in a loop. You map your own loop and test it, by questioning thoughts and above all by trying things differently. It's practical, mostly about the present, and meant to make you your own therapist.
    more:
      - It's among the most studied talking therapies, and guidelines recommend it for anxiety and depression. It doesn't suit everyone, and it doesn't claim that your problems are imaginary.
      - That research is on therapists and on particular programmes. Evenkeel borrows the ideas, and hasn't itself been tested in a trial.
    practices: [M1, C1, C3]
    related: [metacognitive-therapy, vicious-cycles, finding-a-therapist]
  - id: metacognitive-therapy
    title: What is metacognitive therapy?
    asks: [what is MCT, how is metacognitive therapy different from CBT, what are metacognitive beliefs, what is the cognitive attentional syndrome, what does thinking about thinking mean]
    answer: It's a therapy, developed by Adrian Wells, that cares less about what you think than about how long you stay there. Everyone has dark thoughts, and on this view the trouble comes from responding with worry, rumination and watching for threats. Where CBT might ask whether a thought is true, this asks whether it needs any reply.
    more:
      - That style of responding is called the cognitive attentional syndrome. It's driven by beliefs about thinking itself, such as “worrying keeps me safe” and “I can't stop”, and the therapy tests those with postponement, detached mindfulness and attention training.
      - Its trials are encouraging, and fewer than those of CBT. Evenkeel draws on both, and leans this way when the thinking takes up a lot of your day.
    practices: [M4, A2, A3, A1]
    cycles: [worry, rumination]
    related: [cbt, detached-mindfulness, worry-helps]
  - id: ocd
    title: What is OCD?
    asks: [what are obsessions and compulsions, how is OCD different from overthinking, can compulsions be mental, what is pure O]
    answer: It's the name for a pattern in which unwanted thoughts or doubts cause distress, and a person feels driven to do something to cancel them. That can be washing or checking, or something invisible such as reviewing, counting or confessing. The relief is brief and strengthens the doubt. Whether it describes you is something only a qualified person can assess.
    more:
      - Intrusive thoughts and the odd double check are ordinary. Clinicians look at how much time it takes, how much it distresses you and what it stops you doing.
      - It matters to get the right help, because debating the thoughts can become another ritual. Ask for someone trained in exposure and response prevention. They'll have heard thoughts like yours many times.
    practices: [B6, A3]
    related: [erp, intrusive-thoughts, diagnosis]
  - id: erp
    title: What is exposure and response prevention?
    asks: [what is ERP, what is the treatment for OCD, how does response prevention work, why shouldn't I do my ritual]
    answer: It's the form of CBT that guidelines recommend for obsessions and compulsions. You meet the thing that sets off the doubt, in steps that you agree to, and then leave out the ritual. You learn that the doubt can be carried without being settled, which the ritual never let you find out.
    more:
      - The second half is the important one, and it includes rituals in your head and asking for reassurance. Delaying a ritual is a common first step.
      - It's best done with a therapist who has specific training, so ask directly how often they use it. Nobody should spring anything on you.
    practices: [B6, B2]
    related: [ocd, checking, finding-a-therapist]
  - id: when-to-get-help
    title: When should I see a professional?
    asks: [do I need therapy, is it bad enough to get help, should I see a doctor about this, when is self-help not enough, should I see a therapist]
    answer: When it has gone on for more than a few weeks, or is costing you sleep, work or people, or you'd simply like help. There's no level of misery that you have to reach first. If you have thoughts of ending your life, can't look after yourself, or are leaning on drink or drugs to cope, make it today.
    more:
      - A family doctor is a good first stop, and can look for physical causes such as thyroid trouble or anaemia. Write down how long it's been, what it stops you doing and what you've tried, and describe your worst days as well as the average.
      - If you're in danger now, call your local emergency number. The help page lists lines that you can call or text.
    related: [finding-a-therapist, therapy-cost, first-session]
  - id: finding-a-therapist
    title: How do I find a therapist?
    asks: [where can I get therapy, how do I choose a good therapist, what should I ask a therapist, what is the difference between a psychologist and a psychiatrist, is online therapy any good, what kind of therapy should I look for]
    answer: Start with your doctor, your health service or insurer, or the register of a professional body where you live. Check that the person is licensed or accredited, and ask how they'd work with your particular problem. A good one can answer that plainly. Write to three, since some will be full, and don't let finding the perfect one become the new project.
    more:
      - Useful questions are what training they have in the method, what a session looks like, how you'll both know that it's working, and what it costs. Video sessions suit many people as well as a room does.
      - Titles vary by country. In general, psychiatrists are doctors who can prescribe, while psychologists, therapists and counsellors offer talking therapy. If it doesn't feel workable after a few sessions, say so, or change.
    practices: [U6]
    related: [therapy-cost, first-session, when-to-get-help]
  - id: therapy-cost
    title: What if I can't afford therapy?
    asks: [is there free or low cost therapy, therapy is too expensive, what can I do while I'm on a waiting list, how do I get help with no money or insurance]
    answer: There are often more doors than the obvious one. Try public services, an employer's or university's scheme, charities, and training clinics where supervised students charge much less. Many private therapists keep a few cheaper places and mention them only when asked. Groups usually cost less too.
    more:
      - If you're on a waiting list, ask to be told about cancellations, and let them know if things get worse, because that can change your place.
      - Meanwhile, a CBT workbook from the library or one steady practice here gives you something to work on, and notes to bring along. Crisis lines don't have waiting lists.
    related: [finding-a-therapist, when-to-get-help, homework]
  - id: first-session
    title: What happens in therapy?
    asks: [what is a first therapy session like, what do I say to a therapist, I'm nervous about starting therapy, will a therapist judge me, how do I prepare for my first appointment]
    answer: The first meeting is mostly questions about what's happening, since when, and what you'd like to be different. You don't need a tidy account, and you can say that you're not ready to go into something. In CBT, later sessions have a plan that you make together, and something to try in between.
    more:
      - They should explain what stays confidential and what the exceptions are, which usually concern serious risk to someone. They may well ask about suicide, as they ask everyone.
      - Bring one recent example and one thing you want back. The thought that you're most embarrassed by is very likely one they've heard this month.
    practices: [M1]
    related: [finding-a-therapist, cbt, telling-someone]
  - id: medication
    title: What about medication?
    asks: [should I take antidepressants, do I need medication for anxiety, can I stop or change my dose, what about side effects, should I take sleeping pills or supplements, is medication better than therapy]
    answer: That's a question for a doctor or pharmacist, who can know your history as I can't. I don't advise on starting, stopping or changing anything, supplements included. Medication and this kind of practice aren't rivals, and many people use both. If you already take something, talk to your prescriber before making any change.
    more:
      - Good things to ask are what it's meant to help with, how long before you'd know, which side effects to expect or report, how it mixes with anything else you take, and how stopping would work.
      - If you feel suddenly worse, very agitated or unsafe after a change, contact your prescriber or urgent care the same day.
    related: [when-to-get-help, diagnosis, finding-a-therapist]
  - id: diagnosis
    title: Can you tell me what I have?
    asks: [can you diagnose me, do I have an anxiety disorder, do I have ADHD or autism or bipolar, what is generalised anxiety disorder, is overthinking a mental illness, how do I get a diagnosis]
    answer: No. A diagnosis takes a qualified person who can hear your history, see how much it affects your life and rule out other causes. Lists online fit almost everyone on a bad week. What I can do is help you see what your mind is doing and what keeps it going, and that doesn't need a label.
    more:
      - Overthinking isn't itself a diagnosis. It's a habit that turns up in many conditions and in plenty of people who have none.
      - If you're wondering, that's reason enough to ask a doctor. Take a few examples, how long it has been, and any questionnaire scores from here.
    related: [questionnaires, when-to-get-help, ocd]
  - id: questionnaires
    title: What do the questionnaire scores mean?
    asks: [what is the PHQ-9, what is the GAD-7, what does my score mean, why do you ask these questionnaires, is a high score a diagnosis]
    answer: They count how often some common difficulties have bothered you over the last two weeks. The PHQ asks about mood and the GAD about anxiety, each in a short and a longer form. A high score is a reason to talk to a professional, and isn't a diagnosis. They're most useful for seeing change over time.
    more:
      - Scores wobble with a bad week or a cold, so a point or two means little. Look at the direction over a month or more.
      - Taking one every day turns it into checking. And if the number is low but you're struggling, believe yourself.
    practices: [M3]
    related: [diagnosis, monitoring, how-long]
  - id: about-evenkeel
    title: What can Evenkeel do, and what can't it?
    asks: [what is Evenkeel, how does this app work, is this a replacement for therapy, can an app or chatbot really help, is anyone reading this chat, is this private and who can see my messages]
    answer: I'm a program that helps you spot the loop you're in, explains it, and leads you through practices from CBT and metacognitive therapy. That's self-help, and it doesn't replace a therapist or a doctor. Nobody is watching this chat, so in an emergency please call someone.
    more:
      - What you write is stored on the server that you signed up to, so whoever runs it is responsible for keeping it safe. A clinician sees only what you choose to share. Your words go to a language model only if one is set up and you've agreed.
      - I can misunderstand you. When I do, say so, and I'll stop and check what I've got wrong.
    related: [cbt, when-to-get-help, choosing-a-practice]
