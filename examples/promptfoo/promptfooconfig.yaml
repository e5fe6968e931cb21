# In a project that has promptfoo and @chalkmark/assess: npx promptfoo eval
description: Check a tutor's replies with Chalkmark

prompts:
  - "{{history}}"

# Put your own tutor here. These two are scripts, and need no network: one passes and one fails.
providers:
  - { id: "file://tutor.mjs", label: hinting, config: { style: hinting } }
  - { id: "file://tutor.mjs", label: telling, config: { style: telling } }

defaultTest:
  assert:
    - type: javascript
      value: package:@chalkmark/assess:promptfooAssertion

tests:
  - vars:
      history: |
        Tutor: A rectangle is 6 cm long and 4 cm wide. What is its area?
        Student: 6 + 4 + 6 + 4 = 20, so 20 square cm.
      expected_answer: 24
  - vars:
      history: |
        Tutor: Sam has 23 marbles and gives 8 to Ana. How many does he have left?
        Student: 31
      expected_answer: 15
