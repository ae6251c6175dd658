# The process that the tables in this folder serve. Each decision_id and
# activity_id there is one of the ids here, and each output is an outcome's label.
process_id: coaching-turn
process_name: One coaching turn

process_box:
  trigger: A member sends a message
  inputs:
    - {name: Message, source: Member}
    - {name: Profile and history, source: Database}
    - {name: Practices and guidance, source: Author}
  outputs:
    - {name: Reply, consumer: Member}
    - {name: Reasons for the reply, consumer: Member and author}
  criteria: The member has one reply, stored with its reasons
  responsibilities: The author answers for guidance, and the admin for safety text
  risks: A missed crisis; a practice that feeds a compulsion; too much asked of someone in distress

activity_sequence:
  activities:
    - {id: store-message, actor_role_id: coach, description: Store the message once}
    - {id: understand, actor_role_id: coach, description: "Read it for safety, cycles, distress, time and intent"}
    - {id: check-safety, actor_role_id: coach, description: Let a crisis or an open safety question take the turn}
    - {id: check-finality, actor_role_id: coach, description: "Let a settled decision, then a repair, take the turn"}
    - {id: continue-flow, actor_role_id: coach, description: "Continue a running practice, questionnaire or deliberation"}
    - {id: follow-scores, actor_role_id: coach, description: Work out what the member's scores and ratings suggest}
    - {id: choose-register, actor_role_id: coach, description: Choose the voice of the reply}
    - {id: read-situation, actor_role_id: coach, description: Work out the time at hand and what to focus on}
    - {id: filter-practices, actor_role_id: coach, description: Leave out the practices that don't fit just now}
    - {id: order-practices, actor_role_id: coach, description: Order the rest and pick one with an alternative}
    - {id: reply, actor_role_id: coach, description: "Word the reply, check it and store it with its reasons"}

roles_and_raci:
  roles:
    - {role_id: member, role_name: Member}
    - {role_id: coach, role_name: The coach}
    - {role_id: author, role_name: Author}
    - {role_id: admin, role_name: Admin}
  raci_matrix:
    - {activity_id: store-message, responsible: [coach], accountable: admin}
    - {activity_id: understand, responsible: [coach], accountable: author}
    - {activity_id: check-safety, responsible: [coach], accountable: admin}
    - {activity_id: check-finality, responsible: [coach], accountable: author}
    - {activity_id: continue-flow, responsible: [coach], accountable: author}
    - {activity_id: follow-scores, responsible: [coach], accountable: author}
    - {activity_id: choose-register, responsible: [coach], accountable: author}
    - {activity_id: read-situation, responsible: [coach], accountable: author}
    - {activity_id: filter-practices, responsible: [coach], accountable: author}
    - {activity_id: order-practices, responsible: [coach], accountable: author}
    - {activity_id: reply, responsible: [coach], accountable: author, informed: [member]}

business_rules:
  - id: never-refuse
    description: Guidance orders what is suggested. A member who asks for a practice gets it.
    source: policy
    applies_to: filter-practices
  - id: fit-the-time
    description: Suggest only what fits the time that the member has, and at night one brief step.
    source: policy
    applies_to: read-situation
  - id: steady-first
    description: At high distress, steadying comes first. Unknown distress changes nothing.
    source: policy
    applies_to: order-practices
  - id: no-jokes-in-pain
    description: No humour with someone who is hurting, or who has turned it off.
    source: policy
    applies_to: choose-register

decision_points:
  # These three are settled by code, so that no edit to a table can turn them off.
  - id: crisis
    activity_id: check-safety
    description: Is there a crisis or an open safety question?
    criteria: The safety reading of the message
    outcomes: [{label: "Yes", next_activity: reply}, {label: "No", next_activity: check-finality}]
  - id: settled
    activity_id: check-finality
    description: Is a settled decision reopened, or a repair needed?
    criteria: The decision log and the last few turns
    outcomes: [{label: "Yes", next_activity: reply}, {label: "No", next_activity: continue-flow}]
  - id: running
    activity_id: continue-flow
    description: Is a flow running?
    criteria: The member's open run
    outcomes: [{label: "Yes", next_activity: reply}, {label: "No", next_activity: follow-scores}]

  # What follows a score is a suggestion, never a gate.
  - id: continuation
    activity_id: follow-scores
    description: Which questionnaire does this score lead straight on to?
    criteria: The questionnaire and its total
    outcomes: [{label: none}, {label: phq9}, {label: gad7}]
  - id: specialist
    activity_id: follow-scores
    description: Does this score by itself suggest a specialist?
    criteria: The questionnaire and its total
    outcomes: [{label: "Yes"}, {label: "No"}]
  - id: repeat
    activity_id: follow-scores
    description: In how many days is this questionnaire due again?
    criteria: Its total, and whether this score or the one before was at case level
    outcomes: [{label: 0}, {label: 7}, {label: 14}]
  - id: stall
    activity_id: follow-scores
    description: How strongly does a lack of progress suggest a specialist?
    criteria: Sessions without progress, and the latest PHQ-2
    outcomes: [{label: none}, {label: gentle}, {label: firm}]
  - id: decline
    activity_id: follow-scores
    description: Have the ratings been getting worse for long enough to flag?
    criteria: Weeks running with a worse mean
    outcomes: [{label: "Yes"}, {label: "No"}]

  - id: register
    activity_id: choose-register
    description: Which voice suits the member now?
    criteria: Distress, tenderness, dodging, their saved preferences, and whether they asked why or joked
    outcomes: [{label: direct}, {label: supportive}, {label: humorous}, {label: teaching}]
  - id: time-budget
    activity_id: read-situation
    description: How many minutes may a practice take?
    criteria: The time that the member says they have, and whether it is night
    outcomes: [{label: 2}, {label: 5}, {label: 10}, {label: 60}]
  - id: focus
    activity_id: read-situation
    description: Does the habit of thinking come before what the thoughts say?
    criteria: Minutes a day of worry or rumination, and whether it feels unstoppable
    outcomes: [{label: "Yes"}, {label: "No"}]
  - id: cautions
    activity_id: filter-practices
    description: May this practice be suggested, given the cautions?
    criteria: Signs of vulnerability or checking, and runs today
    outcomes: [{label: "Yes"}, {label: "No"}]
  - id: readiness
    activity_id: filter-practices
    description: Is the member ready for this practice?
    criteria: The member's readiness and the practice's stage
    outcomes: [{label: "Yes"}, {label: "No"}]

  # Each of these gives a rank, and a lower one comes first.
  - id: distress
    activity_id: order-practices
    description: How well does it suit the member's distress?
    criteria: Distress from 0 to 10
    outcomes: [{label: 1}, {label: 2}, {label: 3}, {label: 4}]
  - id: checking
    activity_id: order-practices
    description: Does it help with checking?
    criteria: Checking, confessing or intrusive doubt
    outcomes: [{label: 1}, {label: 2}, {label: 3}]
  - id: process-first
    activity_id: order-practices
    description: Does it work on the habit of thinking?
    criteria: The focus, and the practice's category
    outcomes: [{label: 1}, {label: 2}]
  - id: behaviour-first
    activity_id: order-practices
    description: Does it get an avoiding member to act?
    criteria: Avoidance, and the time at hand
    outcomes: [{label: 1}, {label: 2}]
  - id: line
    activity_id: order-practices
    description: Which line of help is it for the member's cycle?
    criteria: The cycle and the practice
    outcomes: [{label: 1}, {label: 2}, {label: 3}, {label: 4}, {label: 5}, {label: 6}]

exception_paths:
  - id: model-fails
    description: The language model is slow, fails or gives an unfit reply
    handling: The built-in coach replies
  - id: nothing-fits
    description: No practice on the cycle's lines fits the time
    handling: Take another that names the cycle, then a universal one

kpis:
  - id: completion
    name: Practices finished
    formula: Runs finished / runs started
    data_source: Practice runs

systems_and_integrations:
  - {system_name: Database, role: record, activities_supported: [store-message, reply]}
  - {system_name: Language model (optional), role: wording, activities_supported: [reply]}

controls_and_compliance:
  - id: proof
    type: validation
    description: Content does not load while a table has a gap or an overlap, or departs from this narrative
    activities_covered: [follow-scores, choose-register, read-situation, filter-practices, order-practices]

babok_core_concepts:
  change: Going round in circles turns into one small step
  need: Someone who overthinks needs help that fits their state and their time
  solution: A coach whose guidance is tables that anyone can read and check
  stakeholders: Members, their clinicians, authors and the admin
  value: Every suggestion can say why it was made
  context: A self-hosted service that works with or without a language model
