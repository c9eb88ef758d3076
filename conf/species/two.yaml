# A host and a rare guest.
host: 4000
guest: 1500
