control: named
item:
  item: {label: Wording, control: prose}
