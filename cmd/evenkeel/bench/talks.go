package main

// talks are made-up test data. History is played from them, and so is the load.
var talks = [][turnsInATalk - 1]string{
	{
		"I keep replaying what I said in the meeting on Monday, going over it again and again",
		"I do it after most meetings, to be honest",
		"It's worst in the evening when the flat is quiet and I have nothing else to do",
		"What would you suggest?",
	},
	{
		"What if the rent goes up in March and I can't cover it? I've redone the budget four times this week",
		"I suppose it feels like being prepared",
		"Why does worrying feel so useful?",
		"Thanks, that makes sense",
	},
	{
		"My friend hasn't answered since Thursday and I'm sure she's annoyed with me about the birthday thing",
		"I reread our messages looking for what I did wrong",
		"About a 6 out of 10",
		"I have five minutes, any suggestions?",
	},
	{
		"I've been putting off the report because it has to be perfect and I don't know where to start",
		"It has been on my list for three weeks now",
		"Mostly I tidy the desk and read the old version, and then it's five o'clock and I feel useless",
		"How am I doing?",
	},
	{
		"I lie awake making lists for tomorrow and then count the hours I have left",
		"Most nights for about a month",
		"That's not quite what I meant",
		"I just want to be able to switch off after work",
	},
}

// practised are the practices that the history takes in turn.
var practised = []string{"start 3-3-3 grounding", "start the thought diary"}

var decided = []string{"Keep the old laptop", "Join the choir", "Book the early flight", "Paint the kitchen", "Take the evening course", "Say no to the committee"}
