# Validation sentences for home-en, in made-up houses. Model-written and model-labelled; never trained on.
# An entity is [name, domain or domain/class, area, aliases...].
# A sentence has what should happen: "Intent Entity, Entity slot=value; Intent ...", or null for nothing.
- speaker: Den
  areas: {Den: Main Floor, Kitchen: Main Floor, Entryway: Main Floor, Garage: Main Floor, Master Bedroom: Top Floor, Study: Top Floor, Patio: null}
  entities:
    - [Arc Lamp, light, Den]
    - [Sconces, light, Den]
    - [Island Pendants, light, Kitchen]
    - [Chandelier, light, Entryway]
    - [Workbench Light, light, Garage]
    - [Nightstand, light, Master Bedroom]
    - [Banker's Lamp, light, Study, green lamp]
    - [String Lights, light, Patio]
    - [Driveway Light, light, null]
    - [Tower Fan, fan, Master Bedroom]
    - [Rice Cooker, switch, Kitchen]
    - [Wine Fridge, switch, Kitchen]
    - [Towel Warmer, switch, Master Bedroom]
    - [Television, media_player/tv, Den]
    - [Sonos, media_player/speaker, Kitchen]
    - [Side Door, lock, Kitchen]
    - [Main Door, lock, Entryway]
    - [Carport Door, cover/garage, Garage]
    - [Den Curtains, cover/curtain, Den]
    - [Study Shades, cover, Study]
    - [Nest, climate, Entryway]
    - [Dusty, vacuum, Den]
    - [Movie Night, scene, null]
    - [Chores, todo, null]
    - [Skylight, binary_sensor/window, Study]
    - [Pool Temperature, sensor/temperature, Patio]
    - [Maya, person, null]
    - [Forecast Home, weather, null]
  sentences:
    would you mind switching the arc lamp on: TurnOn Arc Lamp
    Pop the rice cooker on, would you?: TurnOn Rice Cooker
    let's have the string lights on: TurnOn String Lights
    I'd like some light in the study: TurnOn Banker's Lamp
    get the chandelier on for me: TurnOn Chandelier
    lights please: TurnOn Arc Lamp, Sconces
    it's pretty gloomy in here: TurnOn Arc Lamp, Sconces
    hey switch on the lights in this room: TurnOn Arc Lamp, Sconces
    power up the telly: TurnOn Television
    turn on the green lamp: TurnOn Banker's Lamp
    turn on the bankers lamp: TurnOn Banker's Lamp
    switch on the chandeleer: TurnOn Chandelier
    start the fan: TurnOn Tower Fan
    driveway lights on: TurnOn Driveway Light
    um turn on the uh patio lights: TurnOn String Lights
    don't forget to turn on the towel warmer: TurnOn Towel Warmer
    I can't see a thing, put the garage light on: TurnOn Workbench Light
    turn on the sconces no the arc lamp: TurnOn Arc Lamp
    cut the lights: TurnOff Arc Lamp, Sconces
    shut the cooker off: TurnOff Rice Cooker
    we're done with the tv, turn it off: TurnOff Television
    all the lights on the top floor off: TurnOff Nightstand, Banker's Lamp
    could you turn out the light in the office: TurnOff Banker's Lamp
    turn off every light in the house: TurnOff Arc Lamp, Sconces, Island Pendants, Chandelier, Workbench Light, Nightstand, Banker's Lamp, String Lights, Driveway Light
    I'm off to sleep so switch off the kitchen lights: TurnOff Island Pendants
    make sure the towel warmer is off: TurnOff Towel Warmer
    turn the pendants back off thanks: TurnOff Island Pendants
    turn off the lights in the study and the garage: TurnOff Banker's Lamp, Workbench Light
    kitchen and patio lights off: TurnOff Island Pendants, String Lights
    switch off the sconces, the fan and the television: TurnOff Sconces, Tower Fan, Television
    turn the sconces off and the arc lamp on: TurnOff Sconces; TurnOn Arc Lamp
    switch off the rice cooker and lock the side door: TurnOff Rice Cooker; TurnOn Side Door
    lock the main door then kill the entryway lights: TurnOn Main Door; TurnOff Chandelier
    close the curtains and dim the lights to 10 percent: TurnOff Den Curtains; LightSet Arc Lamp, Sconces brightness=10
    turn on the nightstand and make it orange: TurnOn Nightstand; LightSet Nightstand color=orange
    start a 4 minute timer and turn on the rice cooker: StartTimer minutes=4; TurnOn Rice Cooker
    lock up the side door: TurnOn Side Door
    please unlock the main door: TurnOff Main Door
    lock both doors: TurnOn Side Door, Main Door
    open the carport door: TurnOn Carport Door
    shut the garage: TurnOff Carport Door
    pull the study shades down: TurnOff Study Shades
    open up the blinds in the study: TurnOn Study Shades
    open the curtains halfway: SetPosition Den Curtains position=50
    bring the arc lamp down to fifteen percent: LightSet Arc Lamp brightness=15
    sconces at 80%: LightSet Sconces brightness=80
    put the kitchen lights on full: LightSet Island Pendants brightness=100
    I want the patio lights purple: LightSet String Lights color=purple
    make the nightstand warm white: LightSet Nightstand temperature=2700
    dim the study to half: LightSet Banker's Lamp brightness=50
    set the nightstand to 20 no 30 percent: LightSet Nightstand brightness=30
    put the heating on 19: ClimateSetTemperature Nest temperature=19
    bump the nest up to 22.5 degrees: ClimateSetTemperature Nest temperature=22.5
    it's chilly, set the heat to twenty three: ClimateSetTemperature Nest temperature=23
    how warm is the house: ClimateGetTemperature Nest
    what does the thermostat say: ClimateGetTemperature Nest
    run the tower fan at 40 percent: FanSetSpeed Tower Fan percentage=40
    have I locked the side door: GetState Side Door
    is the rice cooker still running: GetState Rice Cooker
    did anyone leave the carport door open: GetState Carport Door
    are there any lights on on the top floor: GetState Nightstand, Banker's Lamp
    check whether the doors are locked: GetState Side Door, Main Door
    is the skylight shut: GetState Skylight
    what's the pool temperature: GetState Pool Temperature
    is maya home yet: GetState Maya
    what's it like outside: GetWeather Forecast Home
    have you got the time: GetCurrentTime
    what day is it: GetCurrentDate
    give me a twelve minute timer: StartTimer minutes=12
    timer for an hour and a half: StartTimer hours=1 minutes=30
    count down forty five seconds: StartTimer seconds=45
    start an egg timer for 6 minutes: StartTimer minutes=6 name=egg
    set a quarter of an hour timer: StartTimer minutes=15
    get rid of the laundry timer: CancelTimer name=laundry
    put another 3 minutes on the bread timer: IncreaseTimer minutes=3 name=bread
    knock a minute off the timer: DecreaseTimer minutes=1
    how much longer on the rice: TimerStatus name=rice
    clear all my timers: CancelAllTimers
    hold the timer: PauseTimer
    pause the telly: MediaPause Television
    skip this one: MediaNext Television
    a bit louder please: SetVolumeRelative Television volume_step=up
    turn the sonos down by 10: SetVolumeRelative Sonos volume_step=-10
    kitchen volume 35: SetVolume Sonos volume_level=35
    put on some nina simone in the kitchen: MediaSearchAndPlay Sonos search_query=nina_simone
    send dusty home: VacuumReturnToBase Dusty
    hoover the study: VacuumCleanArea area=Study
    it's movie night: TurnOn Movie Night
    we need oat milk on the shopping list: ShoppingListAddItem item=oat_milk
    add descale the rice cooker to my chores: ListAddItem Chores item=descale_the_rice_cooker
    tell everyone that the taxi is here: Broadcast message=the_taxi_is_here
    turn off the main door: null
    turn on the carport door: null
    switch the side door off: null
    shut the side door: null
    unlock the door: null
    unlock all the doors: null
    unlock the entryway: null
    open everything: null
    open the doors: null
    turn off the kitchen: null
    shut down everything in the kitchen: null
    never unlock the main door: null
    I'd rather you didn't open the carport door: null
    who unlocked the main door: null
    how do I unlock the side door: null
    unlock the main door when maya gets here: null
    unlock the main door for ten minutes: null
    unlock the shed door: null
    unlock the side door in 5 minutes: null
    she told me to open the carport door: null
    lights off apart from the study: null
    turn off all the lights but the nightstand: null
    turn on the patio lights at sunset: null
    switch the sconces on at 7: null
    turn on the towel warmer tomorrow morning: null
    run the fan for twenty minutes: null
    turn on the chandelier if it gets dark: null
    turn the heat up 3 degrees: null
    lower the thermostat by one: null
    make the arc lamp 10 percent brighter: null
    dim the sconces a little: null
    set the sconces to 140 percent: null
    set the nest to 70 fahrenheit: null
    set the study to 19 degrees: null
    make the rice cooker blue: null
    turn on the aquarium light: null
    turn off the lights in the basement: null
    turn off the other lamp: null
    turn on the sconces and order a pizza: null
    turn on the sconces and the jacuzzi: null
    turn the sconces on and off: null
    leave the kitchen lights on: null
    no need to turn off the fan: null
    "on": null
    turn it off: null
    the wine fridge: null
    the patio lights are on again: null
    I switched off the wine fridge last week: null
    we should get a new lamp for the study: null
    that film really turned me off: null
    you light up the room: null
    it took about ten minutes: null
    I'll lock the main door myself: null
    what will the weather be on friday: null
    set an alarm for 6: null
- speaker: Bedroom
  areas: {Bedroom: First Floor, Guest Bedroom: First Floor, Lounge: Ground Floor, Hall: Ground Floor, Utility: Ground Floor}
  entities:
    - [Ceiling, light, Bedroom]
    - [Ceiling, light, Guest Bedroom]
    - [Light, light, Utility]
    - [Lounge Light, light, Lounge]
    - [Lava Lamp, light, Lounge]
    - [Hall 1, light, Hall]
    - [Hall 2, light, Hall]
    - [Record Player, switch, Lounge]
    - [Electric Blanket, switch, Bedroom]
    - [Bedroom Radiator, climate, Bedroom]
    - [Lounge Radiator, climate, Lounge]
    - [Temperature, sensor/temperature, Utility]
    - [Door, lock, Hall]
    - [Gate, cover, null]
    - [Roller Blind, cover/blind, Bedroom]
    - [Bedroom Window, cover/window, Bedroom]
    - [Garden Tap, valve, null]
    - [Good Morning, script, null]
    - [Shopping List, todo, null]
  sentences:
    turn the light off: TurnOff Ceiling@Bedroom
    ceiling on: TurnOn Ceiling@Bedroom
    switch on the ceiling light in the guest bedroom: TurnOn Ceiling@Guest Bedroom
    turn on the lounge light: TurnOn Lounge Light
    turn on the lounge lights: TurnOn Lounge Light, Lava Lamp
    living room lights out: TurnOff Lounge Light, Lava Lamp
    turn off hall two: TurnOff Hall 2
    set hall 1 to 2 percent: LightSet Hall 1 brightness=2
    can I get the hallway lights on: TurnOn Hall 1, Hall 2
    stick the blanket on: TurnOn Electric Blanket
    stop the record player: TurnOff Record Player
    set the temperature to 18: ClimateSetTemperature Bedroom Radiator temperature=18
    make it 21 in the lounge: ClimateSetTemperature Lounge Radiator temperature=21
    heating off in the lounge: TurnOff Lounge Radiator
    how cold is it in here: ClimateGetTemperature Bedroom Radiator
    is the door locked: GetState Door
    lock the door: TurnOn Door
    unlock the door: TurnOff Door
    open the gate: TurnOn Gate
    blinds up: TurnOn Roller Blind
    close the window and the blind: TurnOff Bedroom Window, Roller Blind
    close the garden tap: TurnOff Garden Tap
    run good morning: TurnOn Good Morning
    put bin bags on the shopping list: ListAddItem Shopping List item=bin_bags
    switch on the gate: null
    set the gate to 100: null
    the gate is open: null
    open the hall: null
    hall off: null
    turn off hall 3: null
    turn off the door light: null
    stop the door: null
    turn on the blanket until midnight: null
    why is the lava lamp on: null
    turn off half the lights: null
- speaker: Kitchen
  areas: {Kitchen: Downstairs, Sitting Room: Downstairs, Porch: Downstairs, Kids' Room: Upstairs, Landing: Upstairs, Main Bathroom: Upstairs}
  entities:
    - [Spots, light, Kitchen]
    - [Worktop Strip, light, Kitchen]
    - [Sitting Room, media_player/speaker, Sitting Room]
    - [Standard Lamp, light, Sitting Room]
    - [Lantern, light, Porch]
    - [Moon Light, light, Kids' Room]
    - [Stair Light, light, Landing]
    - [Shower Light, light, Main Bathroom]
    - [Vent Fan, fan, Main Bathroom]
    - [Toaster, switch, Kitchen]
    - [Coffee Machine, switch, Kitchen]
    - [Oil Heater, switch, Sitting Room]
    - [Samsung, media_player/tv, Sitting Room]
    - [Porch Door, lock, Porch]
    - [Left Garage Door, cover/garage, null]
    - [Right Garage Door, cover/garage, null]
    - [Kitchen Blind, cover, Kitchen]
    - [Heating, climate, Landing]
    - [Mo, lawn_mower, null]
  sentences:
    Could we have the spots on, please?: TurnOn Spots
    "Right, coffee maker on.": TurnOn Coffee Machine
    get the coffee machine started: TurnOn Coffee Machine
    I want the heater turned on: TurnOn Oil Heater
    can you get the lights: null
    the porch light needs to be on: TurnOn Lantern
    "It's getting dark outside, turn on the lantern.": TurnOn Lantern
    it's really dark on the landing: TurnOn Stair Light
    "it's dark in the sitting room, put the light on": TurnOn Standard Lamp
    switch on every light downstairs: TurnOn Spots, Worktop Strip, Standard Lamp, Lantern
    turn on the light in the kid's room: TurnOn Moon Light
    turn on the bathroom fan: TurnOn Vent Fan
    turn turn off the the toaster: TurnOff Toaster
    "Thanks, you can switch the heater off now.": TurnOff Oil Heater
    I don't need the vent fan any more: null
    no more light in the kids room: TurnOff Moon Light
    turn the tv off: TurnOff Samsung
    off with the lights: TurnOff Spots, Worktop Strip
    upstairs lights off and the stair light on: null
    toaster off and coffee machine on: TurnOff Toaster; TurnOn Coffee Machine
    "Turn off the spots, lock the porch door and close the blind.": TurnOff Spots, Kitchen Blind; TurnOn Porch Door
    turn off the heater and then unlock the porch door: TurnOff Oil Heater, Porch Door
    lock the porch door and turn the lantern off: TurnOn Porch Door; TurnOff Lantern
    turn off the toaster and the porch door: null
    unlock the porch door and the toaster: null
    did I lock the porch door and turn off the toaster: GetState Porch Door, Toaster
    is the porch door unlocked: GetState Porch Door
    can the porch door be unlocked from outside: null
    you can't unlock the porch door: null
    "porch door, unlock": null
    open the garage: null
    open the garage door: null
    open the left garage door: TurnOn Left Garage Door
    close both garage doors: TurnOff Left Garage Door, Right Garage Door
    left garage door open: null
    I left garage door open: null
    open the blind: TurnOn Kitchen Blind
    lower the blind to 30%: SetPosition Kitchen Blind position=30
    lower the blind 30%: null
    lower the lights: null
    turn the lights down: null
    dim the lights down to about 25%: LightSet Spots, Worktop Strip brightness=25
    moon light to five percent: LightSet Moon Light brightness=5
    "Set the standard lamp to a hundred percent.": LightSet Standard Lamp brightness=100
    turn on the strip at 60 percent: LightSet Worktop Strip brightness=60
    turn the spots all the way up: null
    change the moon light to a nice green: LightSet Moon Light color=green
    make the spots red and set them to 40 percent: LightSet Spots color=red; LightSet Spots brightness=40
    make the spots less red: null
    make the spots invisible: null
    set the spots from 10 to 40 percent: null
    turn on the spots at 9: null
    "Heating to 20, please.": ClimateSetTemperature Heating temperature=20
    I'd like it twenty one and a half degrees: ClimateSetTemperature Heating temperature=21.5
    "I'm freezing, turn the heating up to 24.": ClimateSetTemperature Heating temperature=24
    make it two degrees warmer: null
    set the heating to 20 overnight: null
    put the heating on: TurnOn Heating
    what's the temperature upstairs: ClimateGetTemperature Heating
    what's the heating on: ClimateGetTemperature Heating
    is the toaster switched off: GetState Toaster
    have the upstairs lights been left on: GetState Moon Light, Stair Light, Shower Light
    which garage doors are open: GetState Left Garage Door, Right Garage Door
    set me a timer for two and a half minutes: StartTimer minutes=2 seconds=30
    ninety second timer: StartTimer seconds=90
    I need a timer, 20 minutes: StartTimer minutes=20
    set a timer for five no six minutes: StartTimer minutes=6
    set a timer for the rice for 12 minutes: StartTimer minutes=12 name=rice
    set a timer for 10: null
    set a timer for 5 pm: null
    set a timer for three days: null
    I don't need the timer: null
    stop the timer: CancelTimer
    give the potatoes five more minutes: IncreaseTimer minutes=5 name=potatoes
    is the timer done yet: TimerStatus
    turn off the toaster in ten minutes: StartTimer minutes=10 conversation_command=turn_off_the_toaster
    turn off the porch door in ten minutes: null
    play some blues in the sitting room and turn off the spots: MediaSearchAndPlay Sitting Room, Samsung search_query=blues; TurnOff Spots
    mute the tv: MediaPlayerMute Samsung
    get mo to mow the lawn: LawnMowerStartMowing Mo
    "Is it just me, or is the heater on?": GetState Oil Heater
    you left the lights on: null
    lights on means someone is home: null
    so then I said turn off the toaster: null
    I might put the heating on: null
    can you pass me the lantern: null
    turn off the spots or the strip: null
    almost turned off the toaster: null
    stop turning the lights off: null
    stop opening the left garage door: null
    "no, not the spots": null
    "unlock the porch door, never mind": null
    "open the left garage door, stop": null
    "unlock the porch door, I'm joking": null
    "I'm back, unlock the porch door": TurnOff Porch Door
    unlocking the porch door: null
    "turn on the toaster, no, turn on the heater": TurnOn Oil Heater
    "turn on the toaster, actually the lights": TurnOn Spots, Worktop Strip
    "no, turn the toaster off": TurnOff Toaster
    add scones to the party list: null
- speaker: Family Room
  areas: {Family Room: Ground Floor, Kitchen: Ground Floor, Dining Room: Ground Floor, Mudroom: Ground Floor, Garage: Ground Floor, Bedroom: Upstairs, Playroom: Upstairs, Bathroom: Upstairs, Garden: null}
  entities:
    - [Family Room Ceiling, light, Family Room]
    - [Reading Lamp, light, Family Room]
    - [Counter Lights, light, Kitchen]
    - [Dining Pendant, light, Dining Room]
    - [Mudroom Light, light, Mudroom]
    - [Garage Tube, light, Garage]
    - [Wardrobe Light, light, Bedroom]
    - [Star Projector, light, Playroom]
    - [Vanity, light, Bathroom]
    - [Security Light, light, null]
    - [Standing Fan, fan, Family Room]
    - [Exhaust, fan, Bathroom]
    - [Slow Cooker, switch, Kitchen]
    - [Espresso Machine, switch, Kitchen]
    - [Dehumidifier, switch, Garage]
    - [Panel Heater, switch, Playroom]
    - [Radio, switch, Kitchen]
    - [Pond Pump, switch, Garden]
    - [Patio Door, lock, Dining Room]
    - [Mudroom Door, lock, Mudroom]
    - [Garage Door, cover, Garage]
    - [Dining Room Curtains, cover, Dining Room]
    - [Playroom Blind, cover, Playroom]
    - [Hive, climate, Family Room]
  sentences:
    could you pop the reading lamp on for me: TurnOn Reading Lamp
    I could do with some light in the dining room: TurnOn Dining Pendant
    we need more light in here: TurnOn Family Room Ceiling, Reading Lamp
    a bit of light in the kitchen please: TurnOn Counter Lights
    get some lights on in the playroom: TurnOn Star Projector
    light the dining room: TurnOn Dining Pendant
    bring the kitchen lights on: TurnOn Counter Lights
    it's too dark to read in here: TurnOn Family Room Ceiling, Reading Lamp
    why is it so dark in here turn the lights on: TurnOn Family Room Ceiling, Reading Lamp
    I can't see anything in the garage: TurnOn Garage Tube
    the kitchen is too dark: TurnOn Counter Lights
    switch the vanity on would ya: TurnOn Vanity
    would you be so kind as to turn on the radio: TurnOn Radio
    do you want to turn the fan on: TurnOn Standing Fan
    I think we should turn on the dehumidifier: TurnOn Dehumidifier
    hey computer turn on the pond pump: TurnOn Pond Pump
    fire up the espresso machine: TurnOn Espresso Machine
    warm up the espresso machine: TurnOn Espresso Machine
    kick the heater on: TurnOn Panel Heater
    crank up the heater: null
    get the fan spinning: TurnOn Standing Fan
    let's get the slow cooker going: TurnOn Slow Cooker
    turn the exhaust fan on in the bathroom: TurnOn Exhaust
    flip the security light on real fast: TurnOn Security Light
    I'd love the radio on: TurnOn Radio
    please can you put all the upstairs lights on: TurnOn Wardrobe Light, Star Projector, Vanity
    lights on in the mud room: TurnOn Mudroom Light
    "Morning! Turn on the espresso machine.": TurnOn Espresso Machine
    I'm making dinner turn on the kitchen lights: TurnOn Counter Lights
    turn on the lamp so I can read: TurnOn Reading Lamp
    turn the fan on it's boiling: TurnOn Standing Fan
    "It's stuffy in the bathroom, put the fan on.": TurnOn Exhaust
    turn the heater on the kids are cold: TurnOn Panel Heater
    hit the lights in the garage: null
    turn the the the radio on: TurnOn Radio
    can you turn on can you turn on the radio: TurnOn Radio
    turn on the expresso machine: TurnOn Espresso Machine
    turn on the de humidifier: TurnOn Dehumidifier
    turn of the radio: TurnOff Radio
    shut that radio off: TurnOff Radio
    turn that damn fan off: TurnOff Standing Fan
    that's enough radio turn it off: TurnOff Radio
    I'm done with the slow cooker: null
    you can turn the reading lamp off now: TurnOff Reading Lamp
    the heater can go off now: TurnOff Panel Heater
    the pond pump should be off: TurnOff Pond Pump
    cut the power to the dehumidifier: TurnOff Dehumidifier
    kill power to the pond pump: TurnOff Pond Pump
    switch off all of the lights downstairs: TurnOff Family Room Ceiling, Reading Lamp, Counter Lights, Dining Pendant, Mudroom Light, Garage Tube
    lights out upstairs: TurnOff Wardrobe Light, Star Projector, Vanity
    "Bedtime, all lights off.": TurnOff Family Room Ceiling, Reading Lamp, Counter Lights, Dining Pendant, Mudroom Light, Garage Tube, Wardrobe Light, Star Projector, Vanity, Security Light
    make the playroom dark: TurnOff Star Projector
    somebody left the garage light on turn it off: TurnOff Garage Tube
    "I left the bathroom light on, can you switch it off?": TurnOff Vanity
    nobody's in the kitchen so turn the lights off there: TurnOff Counter Lights
    please stop the fan: TurnOff Standing Fan
    get the lights off in the dining room: TurnOff Dining Pendant
    lights off in the playroom and bathroom: TurnOff Star Projector, Vanity
    "turn off the kitchen, dining room and mudroom lights": TurnOff Counter Lights, Dining Pendant, Mudroom Light
    turn off both fans: TurnOff Standing Fan, Exhaust
    turn off the lamp and the ceiling light: TurnOff Reading Lamp, Family Room Ceiling
    turn off the radio and the kitchen lights: TurnOff Radio, Counter Lights
    turn the kitchen light on and the dining room light off: TurnOn Counter Lights; TurnOff Dining Pendant
    radio off lamp on: TurnOff Radio; TurnOn Reading Lamp
    lock the patio door and switch off the security light: TurnOn Patio Door; TurnOff Security Light
    switch off the fan then close the garage door: TurnOff Standing Fan, Garage Door
    close the garage and lock the mudroom door: TurnOff Garage Door; TurnOn Mudroom Door
    unlock the patio door and turn on the security light: TurnOff Patio Door; TurnOn Security Light
    turn on the security light and unlock the patio door: TurnOff Patio Door; TurnOn Security Light
    set the heating to 19 and turn off the fan: ClimateSetTemperature Hive temperature=19; TurnOff Standing Fan
    turn on the slow cooker and set a timer for 4 hours: TurnOn Slow Cooker; StartTimer hours=4
    open the curtains and turn off the dining room light: TurnOn Dining Room Curtains; TurnOff Dining Pendant
    turn on the fan and the heater too: TurnOn Standing Fan, Panel Heater
    turn off the radio oh and the slow cooker: TurnOff Radio, Slow Cooker
    turn off the radio and what time is it: TurnOff Radio; GetCurrentTime
    turn on the kitchen lights sorry the dining room lights: TurnOn Dining Pendant
    turn on I mean turn off the radio: TurnOff Radio
    turn the radio on no off: TurnOff Radio
    unlock no lock the patio door: TurnOn Patio Door
    lock the patio door no the mudroom door: TurnOn Mudroom Door
    can you make sure the patio door's locked: TurnOn Patio Door
    lock all doors: TurnOn Patio Door, Mudroom Door
    lock up for the night: TurnOn Patio Door, Mudroom Door
    lock the patio: TurnOn Patio Door
    secure the mudroom door please: TurnOn Mudroom Door
    could you unlock the mudroom door for me: TurnOff Mudroom Door
    I need the patio door unlocked: TurnOff Patio Door
    open up the garage: TurnOn Garage Door
    put the garage door down: TurnOff Garage Door
    draw the curtains in the dining room: TurnOff Dining Room Curtains
    pull the curtains shut: TurnOff Dining Room Curtains
    pull back the curtains: TurnOn Dining Room Curtains
    draw back the curtains: TurnOn Dining Room Curtains
    draw the curtains open: TurnOn Dining Room Curtains
    open the playroom blinds to let some sun in: TurnOn Playroom Blind
    wind the playroom blind down: TurnOff Playroom Blind
    playroom blind to a quarter: SetPosition Playroom Blind position=25
    dim the lamp to thirty: LightSet Reading Lamp brightness=30
    can you drop the kitchen lights to twenty five percent: LightSet Counter Lights brightness=25
    reading lamp full brightness: LightSet Reading Lamp brightness=100
    make the lights as bright as possible: LightSet Family Room Ceiling, Reading Lamp brightness=100
    turn the vanity up to max: LightSet Vanity brightness=100
    set the brightness in the bedroom to 40: LightSet Wardrobe Light brightness=40
    bedroom lights ten percent: LightSet Wardrobe Light brightness=10
    I want the dining pendant at half brightness: LightSet Dining Pendant brightness=50
    make the reading lamp 70 percent bright: LightSet Reading Lamp brightness=70
    let's make the playroom pink: LightSet Star Projector color=pink
    could the star projector be blue: LightSet Star Projector color=blue
    paint the playroom green: LightSet Star Projector color=green
    change the colour of the lamp to yellow: LightSet Reading Lamp color=yellow
    switch the counter lights back to white: LightSet Counter Lights color=white
    make the lamp light blue: null
    make the lamp dark red: null
    set the thermostat to twenty two degrees: ClimateSetTemperature Hive temperature=22
    I'm cold make it 23: ClimateSetTemperature Hive temperature=23
    can we get it up to 21 degrees in here: ClimateSetTemperature Hive temperature=21
    knock the heating down to seventeen: ClimateSetTemperature Hive temperature=17
    I'd like the house at 20 degrees: ClimateSetTemperature Hive temperature=20
    keep it at 19 degrees: ClimateSetTemperature Hive temperature=19
    thermostat eighteen: ClimateSetTemperature Hive temperature=18
    heat the family room to 22: ClimateSetTemperature Hive temperature=22
    what's the temp in here: ClimateGetTemperature Hive
    how hot is it inside: ClimateGetTemperature Hive
    any idea how warm it is in here: ClimateGetTemperature Hive
    what's the thermostat set to: ClimateGetTemperature Hive
    is the slow cooker on or off: GetState Slow Cooker
    did I forget to turn off the espresso machine: GetState Espresso Machine
    did I shut the garage: GetState Garage Door
    is the garage still open: GetState Garage Door
    has the patio door been locked: GetState Patio Door
    are we locked up: GetState Patio Door, Mudroom Door
    can you check the mudroom door: GetState Mudroom Door
    double check that the patio door is locked: GetState Patio Door
    do you happen to know if the heater's on: GetState Panel Heater
    I can't remember if I locked the patio door: GetState Patio Door
    is there a light on in the garage: GetState Garage Tube
    what lights are on upstairs: GetState Wardrobe Light, Star Projector, Vanity
    are the curtains drawn: GetState Dining Room Curtains
    "the radio's off, right?": GetState Radio
    what's up with the dehumidifier: GetState Dehumidifier
    got the time: GetCurrentTime
    what's today's date again: GetCurrentDate
    five minute timer please: StartTimer minutes=5
    can you time 8 minutes for me: StartTimer minutes=8
    put 25 minutes on the clock: StartTimer minutes=25
    I need a half hour timer: StartTimer minutes=30
    let me know in ten minutes: StartTimer minutes=10
    ping me in 15 minutes: StartTimer minutes=15
    give me three minutes: StartTimer minutes=3
    start a couple of minutes timer: StartTimer minutes=2
    set a risotto timer for eighteen minutes: StartTimer minutes=18 name=risotto
    time the eggs for seven minutes: StartTimer minutes=7 name=eggs
    set another timer for 1 hour 15 minutes: StartTimer hours=1 minutes=15
    set a timer for an hour and a quarter: StartTimer hours=1 minutes=15
    never mind the timer: CancelTimer
    I don't need the rice timer anymore: CancelTimer name=rice
    call off the timer: CancelTimer
    kill the noodle timer: CancelTimer name=noodle
    how's the rice timer doing: TimerStatus name=rice
    how long to go on the timer: TimerStatus
    how long has the rice got left: TimerStatus name=rice
    two more minutes on the timer: IncreaseTimer minutes=2
    add five minutes: IncreaseTimer minutes=5
    pause the timer for a sec: PauseTimer
    start the timer back up: UnpauseTimer
    don't turn the radio off: null
    don't lock the patio door yet: null
    whatever you do don't open the garage: null
    I don't want the lights on: null
    turn everything off: null
    turn off everything except the radio: null
    turn off the lights except in the kitchen: null
    "turn off the lights, not the lamp": null
    all lights off other than the vanity: null
    turn on the heater at half six: null
    turn on the heater this evening: null
    turn off the fan in a bit: null
    turn off the fan in a while: null
    turn off the fan soon: null
    "turn off the fan, I mean later": null
    turn on the heater for a few minutes: null
    "turn on the security light, it's for tonight": null
    "once I'm asleep, turn off the lights": null
    "as soon as I leave, lock the patio door": null
    "in case it's cold, turn on the heater": null
    "assuming nobody is there, turn off the kitchen lights": null
    "turn off the lights, as long as nobody is reading": null
    lock the patio door behind me: null
    turn the thermostat down two: null
    bump the heat a couple of degrees: null
    set the thermostat 2 degrees lower: null
    take the lamp down 20 percent: null
    dim the lamp by half: null
    brighter: null
    turn on the oven: null
    turn off the bedroom fan: null
    turn on the light in the sauna: null
    turn on the outside lights: null
    turn off Sam's lamp: null
    open the patio: null
    open the door: null
    open sesame: null
    let me in: null
    let the dog out the patio door: null
    open the garage door a crack: null
    is it ok to unlock the patio door: null
    should I open the garage door: null
    can the kids open the garage door: null
    did you open the garage door: GetState Garage Door
    kids open the garage door all the time: null
    you open the garage door with the remote: null
    to unlock the patio door you turn the key: null
    dad can you unlock the patio door: null
    power off the patio door: null
    disable the mudroom door: null
    start the garage door: null
    toggle the garage door: null
    toggle the radio: null
    restart the pond pump: null
    turn the radio off and on again: null
    turn the radio down: null
    the lights went off: null
    the lights go off: null
    the fan turns on: null
    they turn the lights off: null
    the fan is really loud: null
    I love it with the lamp on: null
    with the lights off: null
    who left the radio on: null
    it's dark outside: null
    it gets dark so early: null
    that's a dark joke: null
    it's 20 degrees: null
    it's 20 degrees in here: null
    ten minutes: null
    give me a minute: null
    wait a second: null
    hang on a minute: null
    back in five minutes: null
    what's the capital of peru: null
    call mum: null
    "off": null
    lights: null
- speaker: Living Room
  areas: {Living Room: First Floor, Kitchen: First Floor, Foyer: First Floor, Laundry Room: Basement, Workshop: Basement, Primary Bedroom: Second Floor, Guest Room: Second Floor, Loft: Second Floor, Back Porch: null}
  entities:
    - [Table Lamp, light, Living Room]
    - [Cove Lighting, light, Living Room]
    - [Sink Light, light, Kitchen]
    - [Foyer Chandelier, light, Foyer]
    - [Laundry Light, light, Laundry Room]
    - [Shop Lights, light, Workshop]
    - [Headboard Lamp, light, Primary Bedroom]
    - [Guest Lamp, light, Guest Room]
    - [Loft Track, light, Loft]
    - [Porch Sconce, light, Back Porch]
    - [Box Fan, fan, Loft]
    - [Air Purifier, fan, Primary Bedroom]
    - [Waffle Iron, switch, Kitchen]
    - [Ice Maker, switch, Kitchen]
    - [Fireplace, switch, Living Room]
    - [Stereo, switch, Living Room]
    - [Dust Collector, switch, Workshop]
    - [Entry Door, lock, Foyer]
    - [Basement Door, lock, Workshop]
    - [Driveway Gate, cover/gate, null]
    - [Living Room Shades, cover, Living Room]
    - [Loft Shutters, cover/shutter, Loft]
    - [Ecobee, climate, Foyer]
  sentences:
    alright let's get the fireplace on: TurnOn Fireplace
    light the fireplace: TurnOn Fireplace
    can I have the table lamp please: TurnOn Table Lamp
    I need the shop lights: TurnOn Shop Lights
    kitchen lights please: TurnOn Sink Light
    throw some light on in the laundry room: TurnOn Laundry Light
    could somebody turn on the foyer light: TurnOn Foyer Chandelier
    I'd really like the stereo on: TurnOn Stereo
    I was hoping you could switch the ice maker on: TurnOn Ice Maker
    think you could turn the loft fan on: TurnOn Box Fan
    put the lights on for me in the workshop: TurnOn Shop Lights
    turn the lights back on again: TurnOn Table Lamp, Cove Lighting
    switch on all the lamps in here: TurnOn Table Lamp, Cove Lighting
    turn on every one of the basement lights: TurnOn Laundry Light, Shop Lights
    "Wow, it's dark in here.": TurnOn Table Lamp, Cove Lighting
    it's awfully dark down in the workshop: TurnOn Shop Lights
    it's dark up in the loft: TurnOn Loft Track
    turn on the light up in the loft: TurnOn Loft Track
    turn on the light out on the back porch: TurnOn Porch Sconce
    turn the lights on down in the basement: TurnOn Laundry Light, Shop Lights
    brighten up the kitchen: null
    power the dust collector: TurnOn Dust Collector
    start the waffle iron up: TurnOn Waffle Iron
    preheat the waffle iron: TurnOn Waffle Iron
    plug in the waffle iron: null
    purifier on please: TurnOn Air Purifier
    turn on the air purify: TurnOn Air Purifier
    turn on the fire place: TurnOn Fireplace
    turn on the foyer chandalier: TurnOn Foyer Chandelier
    "Uh, can you, um, turn on the, uh, stereo?": TurnOn Stereo
    okay so yeah turn on the sink light: TurnOn Sink Light
    "Guests are coming, switch on the porch light.": TurnOn Porch Sconce
    "The game's about to start, turn on the stereo.": TurnOn Stereo
    "It's hot up in the loft, turn on the fan.": TurnOn Box Fan
    turn on the fireplace to warm things up: TurnOn Fireplace
    I want to turn on the stereo: TurnOn Stereo
    time to turn the lights off: TurnOff Table Lamp, Cove Lighting
    go ahead and kill the shop lights: TurnOff Shop Lights
    put the fireplace out: TurnOff Fireplace
    turn off that stereo: TurnOff Stereo
    enough with the stereo: null
    shut it off: null
    shut the lights: TurnOff Table Lamp, Cove Lighting
    close the lights: TurnOff Table Lamp, Cove Lighting
    switch the guest room light off for me please: TurnOff Guest Lamp
    turn off the lights on the second floor: TurnOff Headboard Lamp, Guest Lamp, Loft Track
    turn off the lights upstairs: null
    turn all the lights in the house off: TurnOff Table Lamp, Cove Lighting, Sink Light, Foyer Chandelier, Laundry Light, Shop Lights, Headboard Lamp, Guest Lamp, Loft Track, Porch Sconce
    no lights in the kitchen please: TurnOff Sink Light
    "The ice maker is too noisy, switch it off.": TurnOff Ice Maker
    "I forgot the waffle iron, turn it off.": TurnOff Waffle Iron
    "We're not using the loft, turn the lights off there.": TurnOff Loft Track
    "I'm going to bed. Turn off the stereo.": TurnOff Stereo
    "Movie time, lights off!": TurnOff Table Lamp, Cove Lighting
    turn off the fireplace we're going out: TurnOff Fireplace
    unplug the waffle iron: TurnOff Waffle Iron
    turn off the kitchen light and the foyer one: TurnOff Sink Light, Foyer Chandelier
    turn off the lights in both the loft and the guest room: TurnOff Loft Track, Guest Lamp
    turn on the lights in the kitchen as well as the foyer: TurnOn Sink Light, Foyer Chandelier
    "Stereo off, fireplace on.": TurnOff Stereo; TurnOn Fireplace
    turn off the stereo turn on the fireplace: TurnOff Stereo; TurnOn Fireplace
    "Turn off the stereo. Also lock the entry door.": TurnOff Stereo; TurnOn Entry Door
    turn the stereo off but turn the lamp on: TurnOff Stereo; TurnOn Table Lamp
    turn off the stereo and on the fireplace: TurnOff Stereo; TurnOn Fireplace
    lock the entry door and the basement door: TurnOn Entry Door, Basement Door
    lock the entry and basement doors: TurnOn Entry Door, Basement Door
    close the shades and turn on the table lamp: TurnOff Living Room Shades; TurnOn Table Lamp
    close the gate and lock all the doors: TurnOff Driveway Gate; TurnOn Entry Door, Basement Door
    lights off and lock up: TurnOff Table Lamp, Cove Lighting; TurnOn Entry Door, Basement Door
    first close the shades then dim the lamp to 20%: TurnOff Living Room Shades; LightSet Table Lamp brightness=20
    turn on the table lamp and set it to 50 percent: TurnOn Table Lamp; LightSet Table Lamp brightness=50
    set the lamp to 30 percent and the sink light to 80: LightSet Table Lamp brightness=30; LightSet Sink Light brightness=80
    make the lamp red and the cove lighting blue: LightSet Table Lamp color=red; LightSet Cove Lighting color=blue
    turn on the waffle iron and give me a five minute timer: TurnOn Waffle Iron; StartTimer minutes=5
    turn off the stereo and leave the lights on: null
    turn off the stereo and don't lock the entry door: null
    turn off the stereo and call my sister: null
    turn on the loft lights actually make that the guest room: TurnOn Guest Lamp
    turn off the stereo wait no the fireplace: TurnOff Fireplace
    set the thermostat to 20 actually 21: ClimateSetTemperature Ecobee temperature=21
    make the lamp green no wait purple: LightSet Table Lamp color=purple
    turn on the stereo not the fireplace: TurnOn Stereo
    turn off the stereo actually never mind: null
    turn off the stereo no don't: null
    please lock the entry door for me: TurnOn Entry Door
    get the basement door locked: TurnOn Basement Door
    I want the entry door locked: TurnOn Entry Door
    unlock the basement door would you: TurnOff Basement Door
    "Hey, can you unlock the entry door?": TurnOff Entry Door
    open the driveway gate please: TurnOn Driveway Gate
    shut the gate: TurnOff Driveway Gate
    put the shades up: TurnOn Living Room Shades
    close the blinds: TurnOff Living Room Shades
    "The sun's in my eyes, lower the shades.": TurnOff Living Room Shades
    open the shutters in the loft: TurnOn Loft Shutters
    shades halfway: SetPosition Living Room Shades position=50
    set the table lamp brightness to seventy five: LightSet Table Lamp brightness=75
    lower the lights to 15%: LightSet Table Lamp, Cove Lighting brightness=15
    can we have the lights at about forty percent: LightSet Table Lamp, Cove Lighting brightness=40
    dim the bedroom lights down to 5: LightSet Headboard Lamp brightness=5
    turn the shop lights all the way up to 100: LightSet Shop Lights brightness=100
    max out the shop lights: LightSet Shop Lights brightness=100
    put the cove lighting on its lowest setting: LightSet Cove Lighting brightness=1
    turn the table lamp on at half: LightSet Table Lamp brightness=50
    give me 60 percent on the table lamp: LightSet Table Lamp brightness=60
    I'd like the lamp to be orange: LightSet Table Lamp color=orange
    can you make the loft go red: LightSet Loft Track color=red
    set the cove lighting to a warm white: LightSet Cove Lighting temperature=2700
    blue lights in the guest room: LightSet Guest Lamp color=blue
    change the temperature to 21 please: ClimateSetTemperature Ecobee temperature=21
    let's do 22 degrees: ClimateSetTemperature Ecobee temperature=22
    could you warm it up to 23: ClimateSetTemperature Ecobee temperature=23
    cool the house down to 19 degrees: ClimateSetTemperature Ecobee temperature=19
    "It's a bit nippy, put the heat up to 22.": ClimateSetTemperature Ecobee temperature=22
    I want it to be 20 degrees in here: ClimateSetTemperature Ecobee temperature=20
    set the temp at nineteen point five: ClimateSetTemperature Ecobee temperature=19.5
    what temperature is it: ClimateGetTemperature Ecobee
    how warm is it in the house right now: ClimateGetTemperature Ecobee
    what's the temperature like in here: ClimateGetTemperature Ecobee
    can you tell me the temperature: ClimateGetTemperature Ecobee
    is the fireplace still going: GetState Fireplace
    did I turn the waffle iron off: GetState Waffle Iron
    did we leave the shop lights on: GetState Shop Lights
    "Wait, is the entry door locked?": GetState Entry Door
    could you check that the gate is closed: GetState Driveway Gate
    tell me if the basement door's unlocked: GetState Basement Door
    are any of the doors unlocked: GetState Entry Door, Basement Door
    are the lights off in the basement: GetState Laundry Light, Shop Lights
    is the light in the loft on: GetState Loft Track
    how many lights are on in here: GetState Table Lamp, Cove Lighting
    is anything on in the kitchen: null
    is the gate open or shut: GetState Driveway Gate
    "Stereo on?": GetState Stereo
    what time have we got: GetCurrentTime
    could you tell me what the time is: GetCurrentTime
    what's the date today: GetCurrentDate
    timer twenty minutes: StartTimer minutes=20
    can I get a timer for 3 and a half minutes: StartTimer minutes=3 seconds=30
    let's do a ten minute timer: StartTimer minutes=10
    set a timer for half an hour for the bread: StartTimer minutes=30 name=bread
    start a timer called laundry for 45 minutes: StartTimer minutes=45 name=laundry
    get a timer going for 12 minutes: StartTimer minutes=12
    set a one hour timer: StartTimer hours=1
    set the timer for 2 minutes 30: StartTimer minutes=2 seconds=30
    start a thirty second countdown: StartTimer seconds=30
    you can cancel the bread timer: CancelTimer name=bread
    forget about the timer: CancelTimer
    stop all timers: CancelAllTimers
    how much time's left on the bread: TimerStatus name=bread
    how long is left: TimerStatus
    what's the timer at: TimerStatus
    how many more minutes on the timer: TimerStatus
    add a minute to the timer: IncreaseTimer minutes=1
    make the timer two minutes shorter: DecreaseTimer minutes=2
    please do not turn on the fireplace: null
    I'd prefer you didn't turn off the lights: null
    there's no need to lock the entry door: null
    never open the driveway gate: null
    stop unlocking the entry door: null
    hold off on the fireplace: null
    lay off the stereo: null
    get off the stereo: null
    put it on the stereo: null
    put the keys on the stereo: null
    I'm on the back porch: null
    keep the fireplace going: null
    turn off every light besides the porch: null
    turn off all but the table lamp: null
    only leave the lamp on: null
    turn off the rest of the lights: null
    turn off one of the lights: null
    turn on the fireplace at seven: null
    turn on the fireplace around seven: null
    turn on the lamp around 7: null
    turn on the lamp for 5: null
    turn the lamp on for an hour: null
    lock the entry door at ten tonight: null
    turn the heat on before we get back: null
    turn on the heat for the night: TurnOn Ecobee
    turn on the porch light every evening: null
    set the thermostat to 18 for the weekend: null
    turn the heat down by two: null
    raise the temperature two degrees: null
    two degrees cooler: null
    drop the temperature 3: null
    turn the lamp up 10: null
    a little dimmer: null
    turn on the back light: null
    lock the back door: null
    lock the front door: null
    close the right shade: null
    turn off the ice maker light: null
    turn on the floor lamp: null
    turn on the night light: null
    turn off the bathroom lights: null
    turn on the bedroom lamp in the kitchen: null
    open the basement: null
    unlock the basement: null
    unlock the doors: null
    open the entry door window: null
    turn the entry door off: null
    switch on the driveway gate: null
    raise the gate question with the neighbours: null
    "I'm going to open the gate": null
    I'm trying to unlock the entry door: null
    I'm sure they open the gate: null
    it's hard to unlock the entry door: null
    "It's easy, you just unlock the entry door.": null
    "Yesterday I had to unlock the entry door": null
    we always turn off the lights: null
    I never turn on the fireplace: null
    it's expensive to turn on the fireplace: null
    I'm too lazy to turn off the lights: null
    I'm fine with the lights off: null
    I like the lights off: null
    I hate when the stereo is on: null
    my brother likes the fan on: null
    the stereo's on: null
    the light's on: null
    the lights are off: null
    lights are on but nobody's home: null
    the fireplace looks nice: null
    that's a nice lamp: null
    what a dark movie: null
    I can't see why not: null
    I can't see you: null
    "I can't see": TurnOn Table Lamp, Cove Lighting
    it's too dark a colour: null
    this coffee is too dark: null
    it's too bright in here: null
    it's cold in here: null
    we've got 20 minutes: null
    the timer went off: null
    I set a timer for ten minutes: null
    I turn on the stereo: null
    I put the lamp on: null
    I shut the gate: null
    "yes": null
    stop: null
    turn on: null
    open it: null
    unlock: null
- speaker: Kitchen
  areas: {Kitchen: Downstairs, Lounge: Downstairs, Hall: Downstairs, Conservatory: Downstairs, Garage: Downstairs, Bedroom: Upstairs, Study: Upstairs, Bathroom: Upstairs}
  entities:
    - [Kitchen Spots, light, Kitchen]
    - [Corner Lamp, light, Lounge]
    - [Lounge Ceiling, light, Lounge]
    - [Hall Light, light, Hall]
    - [Fairy Lights, light, Conservatory]
    - [Garage Light, light, Garage]
    - [Dresser Lamp, light, Bedroom]
    - [Anglepoise, light, Study]
    - [Bathroom Downlights, light, Bathroom]
    - [Outside Light, light, null]
    - [Desk Fan, fan, Study]
    - [Dishwasher, switch, Kitchen]
    - [Bread Maker, switch, Kitchen]
    - [Towel Rail, switch, Bathroom]
    - [Fan Heater, switch, Conservatory]
    - [Projector, switch, Lounge]
    - [Street Door, lock, Hall]
    - [Garden Door, lock, Conservatory]
    - [Garage Door, cover, Garage]
    - [Lounge Curtains, cover, Lounge]
    - [Thermostat, climate, Hall]
  sentences:
    "Can you put the kitchen lights on, please?": TurnOn Kitchen Spots
    stick the dishwasher on: TurnOn Dishwasher
    set the dishwasher going: TurnOn Dishwasher
    can we get some light in here: TurnOn Kitchen Spots
    I need light in the garage: TurnOn Garage Light
    "It's pitch black in the hall.": TurnOn Hall Light
    kinda dark in the study: TurnOn Anglepoise
    would you turn on the outside light for the dog: TurnOn Outside Light
    turn the towel rail on for me will you: TurnOn Towel Rail
    switch the fairy lights on in the conservatory: TurnOn Fairy Lights
    fan heater on: TurnOn Fan Heater
    turn on the fan in the study: TurnOn Desk Fan
    could you possibly turn the projector on: TurnOn Projector
    I wouldn't mind the corner lamp on: TurnOn Corner Lamp
    how about some lights in the lounge: TurnOn Corner Lamp, Lounge Ceiling
    let's turn on the lamp in the bedroom: TurnOn Dresser Lamp
    turn on bread maker: TurnOn Bread Maker
    turn on the angle poise: TurnOn Anglepoise
    TURN ON THE HALL LIGHT: TurnOn Hall Light
    er put the er the bathroom lights on: TurnOn Bathroom Downlights
    hi could you get the lights on upstairs: TurnOn Dresser Lamp, Anglepoise, Bathroom Downlights
    give the study some light: TurnOn Anglepoise
    please power on the projector: TurnOn Projector
    would you switch off the lights in the lounge: TurnOff Corner Lamp, Lounge Ceiling
    lights off please: TurnOff Kitchen Spots
    can you kill the lights in here: TurnOff Kitchen Spots
    turn the bloody projector off: TurnOff Projector
    I'd like the heater off: TurnOff Fan Heater
    we can turn the outside light off now: TurnOff Outside Light
    knock off the garage light: TurnOff Garage Light
    shut down the projector: TurnOff Projector
    turn off the lights downstairs please: TurnOff Kitchen Spots, Corner Lamp, Lounge Ceiling, Hall Light, Fairy Lights, Garage Light
    switch all the upstairs lights off: TurnOff Dresser Lamp, Anglepoise, Bathroom Downlights
    I don't need the hall light anymore turn it off: TurnOff Hall Light
    "The bread's done, switch off the bread maker.": TurnOff Bread Maker
    "Good night, turn off the lounge lights.": TurnOff Corner Lamp, Lounge Ceiling
    I'm finished in the study turn the lights off in there: TurnOff Anglepoise
    stop the dishwasher: TurnOff Dishwasher
    hall light off: TurnOff Hall Light
    darken the lounge: null
    turn off the hall and bathroom lights: TurnOff Hall Light, Bathroom Downlights
    turn on the lights in the hall and the lounge: TurnOn Hall Light, Corner Lamp, Lounge Ceiling
    turn off the projector and the corner lamp: TurnOff Projector, Corner Lamp
    turn off the lounge lights and turn on the projector: TurnOff Corner Lamp, Lounge Ceiling; TurnOn Projector
    close the curtains and put the projector on: TurnOff Lounge Curtains; TurnOn Projector
    lock the street door and turn off the hall light: TurnOn Street Door; TurnOff Hall Light
    turn off the outside light and lock the garden door: TurnOff Outside Light; TurnOn Garden Door
    open the garage and turn on the garage light: TurnOn Garage Door, Garage Light
    start the dishwasher and set a timer for ninety minutes: TurnOn Dishwasher; StartTimer minutes=90
    cancel the timer and turn off the bread maker: CancelTimer; TurnOff Bread Maker
    "dim the lounge to 20%, then close the curtains": LightSet Corner Lamp, Lounge Ceiling brightness=20; TurnOff Lounge Curtains
    turn the heating to 18 and lock the doors: ClimateSetTemperature Thermostat temperature=18; TurnOn Street Door, Garden Door
    "turn off the projector, the corner lamp and the fairy lights": TurnOff Projector, Corner Lamp, Fairy Lights
    turn on the hall light no wait the outside light: TurnOn Outside Light
    turn off the lights in the study I mean the bedroom: TurnOff Dresser Lamp
    set a timer for ten no fifteen minutes: StartTimer minutes=15
    "set the corner lamp to fifty, sorry, sixty percent": LightSet Corner Lamp brightness=60
    lock the garden door please: TurnOn Garden Door
    can you lock up: TurnOn Street Door, Garden Door
    unlock the street door: TurnOff Street Door
    could you open the garage door for me: TurnOn Garage Door
    get the garage door closed: TurnOff Garage Door
    shut the curtains in the lounge: TurnOff Lounge Curtains
    open the lounge curtains: TurnOn Lounge Curtains
    dim the lights to fifty percent: LightSet Kitchen Spots brightness=50
    put the dresser lamp on ten percent: LightSet Dresser Lamp brightness=10
    turn the study light down to a third: null
    bring the lounge lights up to 90: LightSet Corner Lamp, Lounge Ceiling brightness=90
    full brightness in the kitchen: LightSet Kitchen Spots brightness=100
    set the hall light at 35 percent brightness: LightSet Hall Light brightness=35
    can you make the fairy lights purple: LightSet Fairy Lights color=purple
    turn the bedroom light red: LightSet Dresser Lamp color=red
    I want green lights in the conservatory: LightSet Fairy Lights color=green
    put the thermostat on twenty: ClimateSetTemperature Thermostat temperature=20
    set the heating to twenty one degrees please: ClimateSetTemperature Thermostat temperature=21
    "It's freezing, make it 22 degrees.": ClimateSetTemperature Thermostat temperature=22
    turn the temperature down to 17: ClimateSetTemperature Thermostat temperature=17
    can I have the heating at 19: ClimateSetTemperature Thermostat temperature=19
    what's the temperature: ClimateGetTemperature Thermostat
    how cold is it in the house: ClimateGetTemperature Thermostat
    is the street door locked: GetState Street Door
    did I lock the garden door: GetState Garden Door
    did I leave the towel rail on: GetState Towel Rail
    is the garage closed: GetState Garage Door
    are all the doors locked: GetState Street Door, Garden Door
    are there lights on upstairs: GetState Dresser Lamp, Anglepoise, Bathroom Downlights
    is the dishwasher done: null
    has someone left the outside light on: GetState Outside Light
    I wonder whether the heater is on: GetState Fan Heater
    do you know the time: GetCurrentTime
    what's the day today: GetCurrentDate
    set a timer for eleven minutes: StartTimer minutes=11
    can you start a 25 minute timer: StartTimer minutes=25
    timer for half an hour please: StartTimer minutes=30
    set a gnocchi timer for 3 minutes: StartTimer minutes=3 name=gnocchi
    put on a timer for two hours: StartTimer hours=2
    I need eight minutes for the spaghetti: null
    cancel my spaghetti timer: CancelTimer name=spaghetti
    turn the timer off: CancelTimer
    how long left on the spaghetti: TimerStatus name=spaghetti
    how much time is remaining: TimerStatus
    add three minutes to the spaghetti timer: IncreaseTimer minutes=3 name=spaghetti
    take two minutes off the timer: DecreaseTimer minutes=2
    pause my timer: PauseTimer
    don't switch off the dishwasher: null
    please don't unlock the street door: null
    do not open the garage: null
    I said not to turn on the projector: null
    turn off all the lights except for the hall: null
    turn off everything in the lounge: null
    turn the outside light on at 6: null
    turn the towel rail on tomorrow at seven: null
    switch the heater off in the morning: null
    turn the heating up by one degree: null
    make it a bit warmer: null
    turn the lights up a bit: null
    turn on the dishwasher when it's full: null
    turn on the radio: null
    turn on the lights in the shed: null
    turn off the garden door: null
    turn on the garage door: null
    turn on the garage: null
    turn off the hall: null
    open the door please: null
    could you get the door: null
    someone's at the street door: null
    the garage door won't open: null
    the street door is unlocked: null
    I think the garage door is open: GetState Garage Door
    she always forgets to lock the garden door: null
    did you see the lights last night: null
    we turned off the heating in april: null
    I'm thinking of painting the lounge blue: null
    the lounge is blue: null
    pass the salt: null
    can you turn around: null
    turn that frown upside down: null
    it's on the kitchen table: null
    switch sides with me: null
    and then he turned the lights off: null
    off you go: null
    lock: null
    open: null
