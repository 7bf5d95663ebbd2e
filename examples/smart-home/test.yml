# Model-written test examples. None of them is in nlu.yml.
version: "3.1"

nlu:
  - intent: HassTurnOn
    examples: |
      - turn on the [bedside lamp](name)
      - switch on the [lights](domain) in the [attic](area)
      - please turn the [toaster](name) on
      - [office](area) [lights](domain) on
      - can you switch on the [radio](name) in the [kitchen](area)?
      - turn on the [guest room](area) [fan](domain)

  - intent: HassTurnOff
    examples: |
      - turn off the [toaster](name)
      - switch off the [patio](area) [lights](domain)
      - please turn the [TV](name) off
      - [bathroom](area) [light](domain) off
      - shut off the [fan](domain) in the [sitting room](area)
      - Could you turn off the [space heater](name)?

  - intent: HassLightSet
    examples: |
      - make the [kitchen](area) lights [coral](color)
      - set the [bedside lamp](name) to [green](color)
      - change the lights in the [office](area) to [purple](color)
      - dim the [bedroom](area) lights to [35%](brightness)
      - set the [floor lamp](name) to [seventy percent](brightness)
      - set the brightness in the [kid's room](area) to [45 percent](brightness)

  - intent: HassGetState
    examples: |
      - is the [back door](name) [locked](state)?
      - are the [lights](domain) [on](state) in the [garage](area)
      - did I leave the [toaster](name) [on](state)
      - what's the status of the [humidifier](name)
      - check whether the [garage door](name) is [closed](state)
      - which [fans](domain) are [on](state)

  - intent: HassClimateSetTemperature
    examples: |
      - set the thermostat to [20](temperature) degrees
      - make it [nineteen](temperature) degrees in the [office](area)
      - turn the heating down to [18](temperature)
      - set the temperature in the [attic](area) to [66](temperature)
      - heat the [living room](area) to [twenty three](temperature) degrees
      - change the [bedroom](area) thermostat to [17](temperature)

  - intent: HassClimateGetTemperature
    examples: |
      - what's the temperature in the [attic](area)
      - how warm is the [kitchen](area)?
      - how cold is it in the [basement](area)
      - tell me the temperature
      - what is the [bedroom](area) temperature
      - how many degrees is it inside

  - intent: HassStartTimer
    examples: |
      - set a timer for [25](minutes) minutes
      - start a [seven](minutes) minute timer
      - timer for [2](hours) hours and [10](minutes) minutes
      - set a [bread](name) timer for [40](minutes) minutes
      - can you start a timer for [15](seconds) seconds?
      - I need a timer for [three](minutes) minutes

  - intent: HassCancelTimer
    examples: |
      - please stop my timer
      - cancel the [rice](name) timer
      - delete the [15](start_minutes) minute timer
      - cancel the [three](start_hours) hour timer
      - get rid of the timer
      - Stop the countdown.

  - intent: out_of_scope
    examples: |
      - who wrote Moby Dick
      - send a message to my boss
      - how tall is a giraffe?
      - find me a flight to Lisbon
      - sing me a song
      - what does serendipity mean
