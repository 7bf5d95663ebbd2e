# Model-written examples, with Home Assistant's intent and slot names. [words](slot) marks a slot.
version: "3.1"

nlu:
  - intent: HassTurnOn
    examples: |
      - turn on the [porch light](name)
      - turn on the [kitchen](area) [lights](domain)
      - turn the [desk lamp](name) on
      - switch on the [coffee maker](name)
      - switch the [lights](domain) on in the [living room](area)
      - [lights](domain) on
      - [bedroom](area) [lights](domain) on please
      - can you turn on the [ceiling fan](name) in the [bedroom](area)
      - please put the [kettle](name) on
      - power on the [TV](name)
      - Turn on the [light](domain) in the [kid's room](area).
      - I need the [lights](domain) on in the [garage](area)
      - start the [dishwasher](name)
      - activate the [sprinklers](name)
      - could you switch on the [floor lamp](name)?
      - turn on all the [fans](domain)
      - put on the [hallway](area) [light](domain)
      - get the [humidifier](name) going
      - [night light](name) on
      - turn the [fan](domain) on in the [office](area)
      - fire up the [space heater](name)
      - it's dark in the [basement](area), turn on the [lights](domain)
      - I want the [radio](name) on
      - turn on the [reading lamp](name) in the [lounge](area)
      - switch on the [bathroom](area) [fan](domain)
      - enable the [air purifier](name)
      - turn the [dining room](area) [lights](domain) back on
      - would you turn the [telly](name) on
      - power up the [printer](name) in the [study](area)

  - intent: HassTurnOff
    examples: |
      - turn off the [porch light](name)
      - turn off the [bedroom](area) [lights](domain)
      - turn the [floor lamp](name) off
      - switch off the [kettle](name)
      - switch the [lights](domain) off in the [kitchen](area)
      - [lights](domain) off
      - [garage](area) [lights](domain) off please
      - can you turn off the [ceiling fan](name) in the [living room](area)
      - please shut off the [sprinklers](name)
      - power off the [television](name)
      - Turn off the [light](domain) in the [nursery](area).
      - I need the [lights](domain) off in the [office](area)
      - stop the [dishwasher](name)
      - deactivate the [air purifier](name)
      - could you switch off the [desk lamp](name)?
      - turn off all the [lights](domain)
      - put out the [hall](area) [light](domain)
      - kill the [lights](domain) in the [basement](area)
      - [night light](name) off
      - turn the [fan](domain) off in the [bathroom](area)
      - shut down the [printer](name)
      - nobody is in the [dining room](area), turn off the [lights](domain)
      - I want the [radio](name) off
      - turn off the [reading lamp](name) in the [kid's room](area)
      - switch off the [guest room](area) [fan](domain)
      - disable the [space heater](name)
      - [lights](domain) out in the [garden](area)
      - turn the [lounge](area) [lights](domain) off again
      - would you turn the [coffee machine](name) off
      - cut the power to the [humidifier](name)

  - intent: HassLightSet
    examples: |
      - set the [kitchen](area) lights to [red](color)
      - make the [desk lamp](name) [blue](color)
      - turn the [bedroom](area) lights [green](color)
      - change the [floor lamp](name) to [purple](color)
      - set the [porch light](name) to [orange](color)
      - make the lights in the [kid's room](area) [pink](color)
      - I'd like [yellow](color) light in the [office](area)
      - change the colour of the [night light](name) to [purple](color)
      - set the color in the [living room](area) to [white](color)
      - [hallway](area) lights [cyan](color)
      - can you make the [bathroom](area) [turquoise](color)?
      - turn the [reading lamp](name) [magenta](color) please
      - set the lights to [violet](color)
      - make the [lounge](area) lights [gold](color)
      - set the lights in the [nursery](area) to [lavender](color)
      - switch the [garden](area) lights to [lime](color)
      - make it [crimson](color) in the [dining room](area)
      - set the [kid's room](area) lights to [indigo](color)
      - dim the [porch light](name) to [20%](brightness)
      - set the [bedroom](area) brightness to [50 percent](brightness)
      - dim the [living room](area) lights to [thirty percent](brightness)
      - brighten the [kitchen](area) to [100%](brightness)
      - set the brightness of the [desk lamp](name) to [75](brightness)
      - [floor lamp](name) to [40%](brightness)
      - Set the lights in the [garage](area) to [80%](brightness).
      - lower the [night light](name) to [five percent](brightness)
      - turn the [study](area) lights up to [ninety percent](brightness)
      - turn the [hall](area) light down to [10 percent](brightness)
      - brightness [60%](brightness)
      - put the [reading lamp](name) at [sixty five percent](brightness)
      - make the [bedroom](area) lights [blue](color) at [25%](brightness)
      - set the [desk lamp](name) to [15 percent](brightness) and [red](color)
      - dim the [porch light](name)
      - dim the lights in the [guest room](area)

  - intent: HassGetState
    examples: |
      - is the [porch light](name) [on](state)?
      - is the [front door](name) [locked](state)
      - is the [garage door](name) [open](state)
      - are the [kitchen](area) [lights](domain) [on](state)
      - are any [lights](domain) [on](state) in the [bedroom](area)?
      - which [lights](domain) are [on](state)
      - how many [fans](domain) are [off](state)
      - what's the state of the [dishwasher](name)
      - what is the status of the [washing machine](name)?
      - did I leave the [kettle](name) [on](state)
      - check if the [back door](name) is [closed](state)
      - tell me whether the [TV](name) is [off](state)
      - is the [ceiling fan](name) in the [office](area) still [on](state)
      - are all the [lights](domain) [off](state) in the [basement](area)
      - Is the [back door](name) [unlocked](state)?
      - check the [garage door](name)
      - is the [light](domain) [off](state) in the [kid's room](area)
      - has the [space heater](name) been left [on](state)
      - [printer](name) status
      - do you know if the [front door](name) is [shut](state)
      - is the [coffee maker](name) [off](state)
      - which [lights](domain) in the [living room](area) are [off](state)?
      - did someone leave the [bathroom](area) [fan](domain) [on](state)
      - are the [sprinklers](name) [on](state) right now
      - is the [desk lamp](name) [off](state)
      - how is the [air purifier](name) doing

  - intent: HassClimateSetTemperature
    examples: |
      - set the temperature to [21](temperature) degrees
      - set the thermostat to [68](temperature)
      - make it [twenty](temperature) degrees in the [bedroom](area)
      - set the [living room](area) to [22](temperature) degrees
      - change the temperature in the [office](area) to [19](temperature)
      - turn the heating up to [23](temperature)
      - turn the heat down to [seventeen](temperature) degrees
      - heat the [bathroom](area) to [24](temperature) degrees
      - cool the [kid's room](area) to [18](temperature)
      - thermostat [70](temperature)
      - I want it [seventy two](temperature) degrees in here
      - Set the [kitchen](area) temperature to [20.5](temperature).
      - can you put the heating on [nineteen](temperature)?
      - warm the [nursery](area) up to [twenty one](temperature) degrees
      - lower the thermostat to [65](temperature) degrees
      - raise the temperature to [74](temperature)
      - keep the [basement](area) at [16](temperature) degrees
      - [guest room](area) temperature [eighteen](temperature) degrees please
      - set the air conditioning to [25](temperature)
      - it's cold, make it [22](temperature) degrees
      - adjust the [lounge](area) thermostat to [sixty nine](temperature)
      - bring the [study](area) down to [19.5](temperature) degrees
      - put the temperature in the [dining room](area) at [71](temperature)
      - set the heating in the [garage](area) to [12](temperature) degrees
      - I'd like the [bedroom](area) at [67](temperature) degrees

  - intent: HassClimateGetTemperature
    examples: |
      - what's the temperature
      - what is the temperature in the [kitchen](area)?
      - how warm is it in the [bedroom](area)
      - how cold is the [garage](area)
      - how hot is it in here
      - tell me the [living room](area) temperature
      - what does the thermostat say
      - [office](area) temperature
      - how many degrees is it in the [nursery](area)
      - Is it warm in the [kid's room](area)?
      - check the temperature in the [basement](area)
      - what temperature is the [bathroom](area)
      - current temperature inside
      - read me the thermostat
      - how warm is the house
      - is it cold in the [guest room](area) right now
      - give me the temperature of the [lounge](area)
      - what's the [hallway](area) thermostat reading
      - can you tell me how warm the [study](area) is?
      - do you know the temperature in the [dining room](area)
      - what's the indoor temperature
      - how chilly is it in the [hall](area)
      - temperature in the [bedroom](area) please
      - how hot has the [kitchen](area) got
      - what's the temperature in here now

  - intent: HassStartTimer
    examples: |
      - set a timer for [10](minutes) minutes
      - set a timer for [five](minutes) minutes
      - start a [20](minutes) minute timer
      - timer for [30](seconds) seconds
      - [15](minutes) minute timer
      - set a timer for [1](hours) hour
      - start a timer for [two](hours) hours
      - set a timer for [1](hours) hour and [30](minutes) minutes
      - give me a timer for [3](minutes) minutes and [20](seconds) seconds
      - set a [pasta](name) timer for [eleven](minutes) minutes
      - start a [45](seconds) second timer
      - can you time [twenty five](minutes) minutes for me?
      - create a timer called [laundry](name) for [50](minutes) minutes
      - count down [ninety](seconds) seconds
      - I need a [three](hours) hour timer
      - Set an [egg](name) timer for [6](minutes) minutes.
      - new timer, [forty](minutes) minutes
      - put [12](minutes) minutes on the timer
      - start a countdown of [2](hours) hours [15](minutes) minutes
      - set a [tea](name) timer for [four](minutes) minutes please
      - make a timer for [ten](seconds) seconds
      - start an [8](minutes) minute timer named [rice](name)
      - let me know in [35](minutes) minutes
      - timer [one](hours) hour [five](minutes) minutes
      - please start a [pizza](name) timer for [14](minutes) minutes
      - set a [4](hours) hour timer
      - run a timer for [one](minutes) minute [thirty](seconds) seconds

  - intent: HassCancelTimer
    examples: |
      - cancel the timer
      - cancel my timer
      - stop the timer
      - delete the timer please
      - turn off the timer
      - cancel the [pasta](name) timer
      - stop the [egg](name) timer
      - remove the timer called [laundry](name)
      - cancel the [10](start_minutes) minute timer
      - stop my [five](start_minutes) minute timer
      - delete the [1](start_hours) hour timer
      - cancel the [30](start_seconds) second timer
      - I don't need the timer any more
      - get rid of the [tea](name) timer
      - Can you cancel the timer in the [kitchen](area)?
      - end the countdown
      - forget the [pizza](name) timer
      - clear my timer
      - cancel the timer for [20](start_minutes) minutes
      - scrap the [two](start_hours) hour timer
      - kill the [ninety](start_seconds) second timer
      - stop the [office](area) timer
      - never mind the timer
      - please cancel the timer named [rice](name)
      - remove my [45](start_minutes) minute timer
      - cancel the [1](start_hours) hour [30](start_minutes) minute timer
      - stop the timer for [4](start_hours) hours
      - end my [one](start_hours) hour timer
      - delete my [ten](start_seconds) second timer
      - stop the timer I set for [45](start_seconds) seconds
      - clear the [2](start_minutes) minute [15](start_seconds) second timer

  - intent: out_of_scope
    examples: |
      - tell me a joke
      - who won the game last night
      - what's the capital of Peru?
      - order a large pizza
      - how do I make pancakes
      - book a taxi to the airport
      - what is twelve times nine
      - call my sister
      - I was just talking to the dog
      - how far away is the moon
      - translate good morning into Italian
      - is the bank open on Saturday
      - cancel my dentist appointment
      - turn left at the next junction
      - set up a meeting with the team
      - what's in the news
      - thanks, that's all
      - why is the sky blue
      - play some jazz
      - will it rain tomorrow

  # Lookup lists let the model find values that no example holds.
  - lookup: color
    examples: |
      - gold
      - blue
      - coral
      - crimson
      - cyan
      - green
      - indigo
      - lavender
      - lime
      - magenta
      - orange
      - pink
      - purple
      - red
      - teal
      - turquoise
      - violet
      - white
      - yellow

  - lookup: area
    examples: |
      - attic
      - basement
      - bathroom
      - bedroom
      - dining room
      - garage
      - garden
      - guest room
      - hallway
      - kids room
      - kitchen
      - living room
      - office
      - patio

  - lookup: name
    examples: |
      - air purifier
      - back door
      - bedside lamp
      - ceiling fan
      - coffee maker
      - desk lamp
      - dishwasher
      - floor lamp
      - front door
      - garage door
      - humidifier
      - kettle
      - night light
      - porch light
      - printer
      - radio
      - reading lamp
      - space heater
      - sprinklers
      - toaster
      - TV
      - washing machine

  # A slot with one of these wordings gets the synonym's name as its value.
  - synonym: kids room
    examples: |
      - kid's room
      - children's room
      - nursery

  - synonym: living room
    examples: |
      - lounge
      - sitting room

  - synonym: office
    examples: |
      - study

  - synonym: hallway
    examples: |
      - hall

  - synonym: TV
    examples: |
      - television
      - telly

  - synonym: coffee maker
    examples: |
      - coffee machine

  - synonym: light
    examples: |
      - lights

  - synonym: fan
    examples: |
      - fans

  - synonym: closed
    examples: |
      - shut
