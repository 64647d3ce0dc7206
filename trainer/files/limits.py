"""How much the readers accept. Each is well above real use, and is given in the manual."""

FILE_BYTES = 10_000_000
DOCUMENTS = 50_000
# In one import, whether of files or of zips. It may come to FILE_BYTES in all, unpacked.
IMPORTED = 5_000
# Counting folders, and the hidden file that a Mac adds for each real one.
ZIP_ENTRIES = 20_000
# Lines, commas, bullets and opening brackets in one file: this is what bounds time and memory.
ENTRIES = 1_000_000
DOCUMENT_CHARACTERS = 200_000
NESTING = 30
ALIASES = 200
# In one document, counting each alias as all that it stands for.
VALUES = 20_000
TEXT = 10_000
SLUG = 80
NUMBER = 999_999_999
LINK = 4_000
# Past this many, a document's problems are counted rather than listed.
PROBLEMS = 20
