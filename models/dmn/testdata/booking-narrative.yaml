process_id: room-booking
process_name: Booking a room
process_box:
  trigger: Someone asks for a room
  inputs: [{name: Request, source: Guest}]
  outputs: [{name: Booking, consumer: Guest}]
  criteria: A room is booked or refused
  responsibilities: The porter books
  risks: Double booking
activity_sequence:
  activities:
    - {id: ask, description: Take the request, actor_role_id: porter}
    - {id: choose, description: Choose a "fitting" room, actor_role_id: porter}
    - {id: charge, description: Charge for it, actor_role_id: bursar}
roles_and_raci:
  roles: [{role_id: porter}, {role_id: bursar}]
  raci_matrix: [{activity_id: ask, accountable: porter}]
business_rules:
  - {id: seats, source: fire code, applies_to: choose}
decision_points:
  - id: gw-fee
    activity_id: charge
    criteria: Membership
    outcomes: [{label: Free}, {label: "Full price, in advance"}]
  - id: gw-size
    activity_id: choose
    description: Which room?
    criteria: Number of guests
    outcomes: [{label: Hall, next_activity: charge}, {label: Study, next_activity: charge}]
  - id: gw-complete
    activity_id: ask
    outcomes: [{label: "Yes"}, {label: "No", next_activity: ask}]
exception_paths:
  - {id: full, handling: Offer another day}
kpis:
  - {name: Use, formula: booked / free, data_source: diary}
