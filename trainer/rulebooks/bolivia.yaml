format: 1
id: bolivia
name: Bolivia
extends: samba
summary: Samba with melds of wild cards. Seven wilds are a bolivia, and you need a samba to go out.
source: Jaques booklet, section 11b
options:
  wild_melds: allowed
  wild_canasta_bonus: 2500
  sambas_to_go_out: 1
  held_black_three_penalty: 100
  going_out_bonus: 200
rulings:
  - text: A side has one meld of wild cards at most.
    about: [wild_melds]
  - text: The game is to 10,000, as the booklet has it. Many tables play to 15,000.
    about: [target]
