- id: sayso
  name: Sayso
  description: Stop a commit that adds an accessibility error.
  entry: sayso diff --base HEAD
  language: system
  files: \.(swift|storyboard|xib|strings|stringsdict|xcstrings)$
  pass_filenames: false
