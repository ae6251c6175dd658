# The parts of a safety plan, in the order that they are used. Members' plans are
# stored by id, so an id must never change.
- id: warning_signs
  title: My warning signs
  ask: What tells you that a bad stretch is starting?
  example: It might be a thought, a feeling in your body, a time of day, or something you stop doing.
- id: alone
  title: What I can do alone
  ask: What can you do by yourself to get through the next half hour?
  example: Small and physical works best. A shower, a walk round the block, a programme you know by heart.
- id: distraction
  title: People and places that distract me
  ask: Who or where takes your mind off it, without your having to explain?
  example: Someone who talks about other things, a café, anywhere with people about.
- id: people
  title: People I can ask
  ask: Who could you tell that you're not all right? Add a number if you have it.
  example: One name is enough. It helps to decide the words now, such as “I'm having a bad night. Can you talk?”
- id: professionals
  title: Professionals I can contact
  ask: Which professionals could you contact, and on what number?
  example: Your doctor, a therapist, a crisis team, the nearest emergency department.
- id: surroundings
  title: Making my surroundings safer
  ask: What could you hand over, lock away or stay clear of, so that it's harder to reach on a bad night?
  example: The worst of an urge passes. Time and distance are what get people through it.
