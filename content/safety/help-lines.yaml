# Help lines, by the country that a member states. Numbers go in quotes.
#
# These were compiled from secondary sources on the date given, and have not been
# confirmed with the services. Confirm your own country's on the site named in
# its source, then update source and checked_on.
directory: findahelpline.com
lines:
  - country: US
    name: the 988 Suicide & Crisis Lifeline
    call: "988"
    text: "988"
    emergency: "911"
    source: Secondary sources; confirm at 988lifeline.org
    checked_on: "2026-12-25"
  - country: CA
    name: the 988 Suicide Crisis Helpline
    call: "988"
    text: "988"
    emergency: "911"
    source: Secondary sources; confirm at 988.ca
    checked_on: "2026-12-25"
  - country: GB
    name: Samaritans
    call: "116 123"
    text: "85258"
    keyword: SHOUT
    emergency: "999"
    source: Secondary sources; confirm at samaritans.org and giveusashout.org
    checked_on: "2026-12-25"
  - country: IE
    name: Samaritans
    call: "116 123"
    text: "50808"
    keyword: HELLO
    emergency: "112"
    source: Secondary sources; confirm at samaritans.org and textaboutit.ie
    checked_on: "2026-12-25"
  - country: AU
    name: Lifeline
    call: "13 11 14"
    text: "0477 13 11 14"
    emergency: "000"
    source: Secondary sources; confirm at lifeline.org.au
    checked_on: "2026-12-25"
  - country: NZ
    name: Need to Talk
    call: "1737"
    text: "1737"
    emergency: "111"
    source: Secondary sources; confirm at 1737.org.nz
    checked_on: "2026-12-25"
  - country: IN
    name: Tele-MANAS
    call: "14416"
    emergency: "112"
    source: Secondary sources; confirm at telemanas.mohfw.gov.in
    checked_on: "2026-12-25"
  - country: DE
    name: TelefonSeelsorge
    call: "0800 111 0 111"
    emergency: "112"
    source: Secondary sources; confirm at telefonseelsorge.de
    checked_on: "2026-12-25"
  - country: FR
    name: the national suicide prevention line
    call: "3114"
    emergency: "112"
    source: Secondary sources; confirm at 3114.fr
    checked_on: "2026-12-25"
  - country: ES
    name: the national suicide prevention line
    call: "024"
    emergency: "112"
    source: Secondary sources; confirm at sanidad.gob.es/linea024
    checked_on: "2026-12-25"
  - country: NL
    name: 113 Zelfmoordpreventie
    call: "113"
    emergency: "112"
    source: Secondary sources; confirm at 113.nl
    checked_on: "2026-12-25"
