title: Other people
topics:
  - id: social-anxiety
    title: Why am I so anxious around people?
    asks: [what is social anxiety, why am I so self-conscious, why does my mind go blank in conversations, how do I stop being shy at parties, can people see that I'm nervous or blushing, what is the Clark and Wells model]
    answer: When you expect to be judged, your attention swings round to watch yourself. You then build a picture of how you look out of how you feel, and feeling scarlet isn't the same as looking it. Meanwhile you're rehearsing lines and missing the conversation, along with any sign that it's going fine.
    more:
      - The psychologists Clark and Wells described the whole loop. There's a grim prediction beforehand, self-watching and safety behaviours during, and a post-mortem afterwards that supplies the next prediction.
      - Try one conversation as usual, and one with your attention on the other person and no script. Then compare how you felt and how they responded.
    practices: [A6, B4, C3]
    cycles: [avoidance, symptom_fixation]
    related: [post-mortem, mind-reading, safety-behaviours]
  - id: post-mortem
    title: Why do I replay conversations afterwards?
    asks: [why do I cringe at things I said, how do I stop analysing what I said after social events, what is post-event processing, why do embarrassing memories come back years later, what is the post-mortem]
    answer: You're checking for damage, but the only footage you have was shot from inside your own nerves. So the review finds what you felt, takes it for what they saw, and gets a little worse with each showing. The other people have mostly gone home to think about what they said.
    more:
      - Memory is rebuilt each time it's used. Zoom in on one pause for three days, and the pause becomes the evening, which is then what you consult before the next invitation.
      - If you owe someone an apology, you'll know in the first minute. Otherwise let the wince come and go without opening an inquiry, and don't text round to ask whether you were weird.
    practices: [A2, A3, M2]
    cycles: [rumination, self_criticism]
    related: [social-anxiety, rumination, mind-reading]
  - id: mind-reading
    title: Why do I assume people think badly of me?
    asks: [how do I stop caring what people think, what is mind reading, why do I think everyone is judging me, why do I think people are mad at me or hate me, why do I panic when someone doesn't text back, what is the spotlight effect]
    answer: Other people's minds are a blank, and you fill it with whatever you already fear about yourself. That's why they all seem to hold your exact opinions. Studies keep finding that we overestimate how much others notice us, and underestimate how much they liked us after a conversation.
    more:
      - A short reply or a silence has a dozen explanations, and most of them aren't about you. The guess does harm when you act on it, by going cool or over-apologising, and get an odd response that seems to confirm it.
      - You won't stop caring altogether, and some people won't take to you. The workable aim is to leave the question open, and behave as you would if things were fine until someone tells you otherwise.
    practices: [C1, C3, A6]
    cycles: [worry, self_criticism]
    related: [social-anxiety, criticism, thinking-traps]
  - id: public-speaking
    title: How do I handle nerves before a big moment?
    asks: [how do I cope with fear of public speaking, how do I calm my nerves before a presentation, how do I handle job interview anxiety, what helps with exam nerves, what is stage fright]
    answer: Don't make being calm a condition. A fast heart is your body supplying energy for something that matters, and it shows far less than it feels. What trips people up is spending half their attention on how they're coming across, so give all of it to the question or the point in front of you.
    more:
      - Prepare by doing the thing, aloud or against the clock, a set number of times. Imagining it going wrong isn't rehearsal. Know your opening and your main points, since a word-for-word script gives you more ways to be wrong.
      - Nerves usually peak just before and in the first minutes. If you go blank, pause and look at your notes. It feels like a year to you and like thinking to them.
    practices: [A6, C2, B2]
    cycles: [worry, symptom_fixation]
    related: [social-anxiety, safety-behaviours, post-mortem]
  - id: people-pleasing
    title: Why can't I say no?
    asks: [how do I stop people pleasing, how do I set boundaries, how do I be more assertive, why do I feel guilty saying no, why am I afraid of disappointing people or letting them down]
    answer: Saying yes ends the discomfort at once, and the bill comes later, so it's avoidance with good manners. You never get to learn that most people survive a no, and go on liking you. Guilt will turn up the first few times, and it only means that you've broken an old rule.
    more:
      - Start by buying time, with “let me check and come back to you”. Then keep the no short and warm, because a long explanation reads as an opening offer.
      - Begin with someone easy, and write down what you expect them to do. If saying no to a particular person would put you in danger, that isn't people pleasing, and the help page lists people to talk to.
    practices: [C3, C4, B4]
    cycles: [avoidance, perfectionism]
    related: [conflict, guilt, burnout]
  - id: conflict
    title: How do I have a difficult conversation?
    asks: [why do I avoid conflict, how do I bring something up without an argument, how do I confront someone, what should I do after a fight with my partner, how do I apologise]
    answer: Pick one thing, and say what happened, how it affected you and what you'd like. Then stop and listen, because their half can't be prepared, however many times you've run it in the shower. Raised early it's a small conversation. Saved up, it arrives with exhibits.
    more:
      - Describe the event and leave their character out of it. “You were late twice this week” can be answered, and “you never think of me” can only be fought. An apology works the same way, naming what you did with no “but”.
      - If either of you is too heated to listen, take a break and say when you'll be back. All this assumes that you're safe with them. If you're afraid of what they might do, talk to someone on the help page first.
    practices: [B3, C3, U1]
    cycles: [avoidance, rumination]
    related: [anger, people-pleasing, criticism]
  - id: criticism
    title: Why does criticism sting for days?
    asks: [why am I so sensitive to rejection, how do I handle negative feedback, why do I take things personally, how do I get over being rejected]
    answer: We're built to treat disapproval as a threat, so the sting is standard equipment. It lasts when it agrees with something you already say to yourself, and when you keep reading it back. They said it once, and you've since said it two hundred times.
    more:
      - Let the first heat pass before you judge it or reply. Then write down their actual words, which are often narrower than the version you've been carrying.
      - Sort those into what's true and useful, what's a matter of taste, and what's about their day. Turn the first pile into one action. After that, a replay has nothing left to deliver.
    practices: [C1, C5, A2]
    cycles: [self_criticism, rumination]
    related: [mind-reading, self-criticism, shame]
  - id: relationship-doubt
    title: Why do I overthink my relationship?
    asks: [what is relationship anxiety, why do I keep doubting whether I love my partner, why am I afraid my partner will leave me, how do I deal with jealousy, what is anxious attachment, why am I so insecure and clingy]
    answer: Because it matters a great deal and comes with no guarantee, which is worry's favourite combination. So you test it, by checking your feelings, reading their tone or asking again. But a feeling goes flat under inspection, and each test buys an hour's peace and makes the next doubt more urgent.
    more:
      - I can't tell you whether a relationship is right. It can help to separate things that happened, which you can talk about together, from what-ifs, which no conversation settles.
      - Try a couple of weeks without the tests, taking part and not marking it, and see what you know by then. Being frightened, controlled or belittled is a different matter, and shouldn't be put down to overthinking.
    practices: [B6, A3, A2]
    cycles: [worry]
    related: [reassurance, uncertainty, gut-feeling]
  - id: breakups
    title: Why can't I stop thinking about my ex?
    asks: [how do I get over a breakup, how do I get closure, why do I keep checking my ex's profile, how do I move on from someone]
    answer: You've lost a person, a routine and a future all at once, and your mind keeps reaching for them like a missing stair. It also believes that the right explanation would stop the pain, so it goes back through the evidence. But it would hurt even with a perfect explanation, and each look at their profile opens it again.
    more:
      - Memory isn't neutral here. It plays the best evenings and leaves out the ordinary bad ones.
      - Let the sadness come, since that part does move. Give the detective work a time limit, put the photos and the profile out of easy reach, and start refilling the particular hours that used to be theirs.
    practices: [A2, B6, B1]
    cycles: [rumination]
    related: [grief, rumination, loneliness]
  - id: telling-someone
    title: How do I tell someone I'm struggling?
    asks: [how do I open up to a friend, how do I explain my anxiety to my family, how do I ask for support, what if I'm a burden to people, should I tell my boss about my mental health]
    answer: Pick one person, and say a small true thing along with what you'd like from them. “I've been having a rough time, and I don't need it fixed, I just wanted you to know” is plenty. Feeling like a burden comes with the low patch itself. Think how you'd feel if they had hidden the same from you.
    more:
      - Side by side is often easier than face to face, so try a walk or a drive, or send a message first. A clumsy response is usually surprise, and many people do better on the second day.
      - At work you can keep it to what you need, such as a changed deadline or time for appointments. Your rights depend on where you live, so check them first.
    practices: [U6, C3]
    cycles: [avoidance]
    related: [loneliness, shame, when-to-get-help]
  - id: supporting-someone
    title: How do I help someone else who overthinks?
    asks: [how can I support my anxious partner, what do I say to a friend who is depressed, should I keep reassuring them, how do I help my child with worry]
    answer: Be warm about the feeling, and go easy on answering the doubt. Reassuring them for the tenth time, or doing the scary thing for them, helps tonight and feeds the loop. Something like “that sounds horrible, and I think you can handle not knowing” gives them company without another ruling.
    more:
      - Agree on this at a calm moment, so that it doesn't feel like a door shutting. Ask whether they want listening or ideas, and keep inviting them to ordinary things. For a child, start with their doctor or school, as what's here is written for adults.
      - If you're worried that they might end their life, ask them directly. Asking doesn't put the idea there, and the lines on the help page take calls from worried friends too.
    related: [reassurance, finding-a-therapist, telling-someone]
