# English as it is spoken in a house, beyond Home Assistant's templates. Model-written and model-labelled.
# It is a file of hassil's, and adds to Home Assistant's own rules and lists. `houses` has made-up names by domain,
# and `wildcards` has words for the lists that take any. A new word may need its sense in slotlight/home/languages.
language: en

houses:
  area: >-
    kitchen, living room, bedroom, bathroom, office, hallway, garage, dining room, basement, attic, garden, porch, guest room,
    nursery, laundry room, pantry, conservatory, landing, stairs, playroom, gym, workshop, shed, balcony, deck, library, mud room,
    family room, kids room, sun room, back yard, front yard, ensuite, snug, studio, cellar, closet, terrace, foyer, corridor,
    media room, Oliver's room, Priya's office, bedroom 2, small bathroom, boiler room, greenhouse, loft, veranda, lobby
  floor: upstairs, downstairs, ground floor, first floor, second floor, top floor, lower level, upper level, main level, third floor, mezzanine, level 2
  light: >-
    reading lamp, table lamp, corner lamp, overhead light, ceiling light, spotlights, downlights, fairy lights, led strip, vanity light,
    wall light, salt lamp, christmas tree, lantern, flood light, under cabinet lights, track lighting, accent light, piano lamp, big light,
    sofa lamp, shelf lights, uplighter, neon sign, path lights, hue go, light 3, Emma's lamp, tall lamp, grow light, left spot, backlight
  switch: >-
    toaster, espresso machine, dishwasher, washing machine, dryer, humidifier, dehumidifier, iron, printer, router, pool pump,
    fountain, slow cooker, charger, smart plug, aquarium pump, bug zapper, hot tub, sauna, oven, monitor, 3d printer, amplifier, water heater,
    hair straightener, wax melter, diffuser, outlet 2, air fryer, patio heater, sound machine, pond filter
  input_boolean: guest mode, vacation mode, do not disturb, sleep mode, motion lighting, babysitter mode
  fan: box fan, desk fan, pedestal fan, air purifier, range hood, attic fan, bathroom vent, dyson, big fan, ventilation, standing fan
  media_player: tv, soundbar, stereo, radio, projector, chromecast, apple tv, echo dot, receiver, homepod, big screen, xbox, roku, bookshelf speakers, jukebox, kodi
  climate: ecobee, heat pump, air conditioner, furnace, underfloor heating, mini split, tado, hive, boiler, main thermostat, aircon
  cover: sliding door, left curtain, roof window, sun sail, venetian blinds, side gate, blackout blind, patio awning, projector screen, roller door, bay shutters, pool cover, cat flap
  valve: water main, sprinklers, irrigation, gas valve, drip line, hose, shutoff valve, zone 4
  lock: deadbolt, patio door, cellar door, yale, bike shed, porch door, safe, entry lock, apartment door, workshop door, french doors
  scene: relax, dinner party, cozy evening, concentrate, bright, date night, game time, wind down, sunrise glow, reading mode, party, mood lighting
  script: bedtime routine, leaving home, feed the cat, wake up, stealth mode, find my phone, welcome back, school run, water the plants
  button: doorbell, reboot router, intercom, pet feeder, identify, panic button, buzzer
  sensor: humidity, outside temperature, power usage, phone battery, air quality, co2, solar output, water meter, car range, rain gauge, wind speed, soil moisture
  binary_sensor: mailbox, motion sensor, leak detector, fridge door, driveway sensor, presence, bed sensor, smoke alarm, window contact, pet door
  person: Alex, Priya, mum, dad, Jonas, Chen, grandma, Fatima, Tom, Sofia, Kwame, Olivia
  todo: groceries, to do, errands, packing, hardware store, tasks, wish list, homework, costco, weekend jobs, books to read
  weather: Lisbon, home forecast, the cabin, Denver, met office, New Delhi, weather station, Cape Town
  vacuum: robovac, roborock, wall e, robby, eufy, sir sweeps, deebot, mop bot, alfred
  lawn_mower: automower, landroid, shaun, mowgli, goat, luba

wildcards:
  shopping_list_item: >-
    milk, eggs, bread, apples, toilet paper, olive oil, two lemons, dog food, aa batteries, salt and pepper, a dozen bagels, light bulbs,
    coffee beans, dish soap, 3 onions, greek yogurt, something for dinner, fish and chips, sun cream, rice, tinned tomatoes, bananas, soda,
    cream of mushroom soup, paper towels, tea, a birthday card, frozen peas, cheddar, chicken thighs, shampoo, half and half, flour, wine
  todo_list_item: >-
    call the dentist, clean the windows, water the plants, pay the rent, buy stamps, fix the fence, take out the bins, book flights, milk, socks,
    renew my passport, walk the dog, change the filter, mow the lawn, pick up the parcel, screws, do the laundry, email the landlord, vacuum,
    wash the dishes, return the library books, paint, sort out the taxes, a new kettle, replace the bulb in the hall, tent pegs, apples
  search_query: >-
    the beatles, jazz, taylor swift, bohemian rhapsody, dark side of the moon, classical music, miles davis, my workout mix, lo fi beats, abba,
    the daily, queen, here comes the sun, rain sounds, bob marley, christmas songs, radio 4, the news, kind of blue, dancing in the dark, 80s hits,
    stranger things, the matrix, toy story, beyonce, hotel california, discover weekly, rock and roll, simon and garfunkel, lullabies, mozart,
    back in black, walking on sunshine, the office, daft punk, country, piano, white noise, thriller, this american life, rumours, born to run,
    friends, yellow by coldplay, a night at the opera, blink 182, chill vibes, morning coffee, the lord of the rings, adele, hip hop, planet earth,
    the rolling stones, the killers, the crown, the lion king, the cure, the four seasons, the who, the godfather
  message: >-
    dinner is ready, it's time to go, I'm home, the movie is starting, come downstairs, breakfast is on the table, we leave in five minutes,
    the dog needs a walk, time for bed, lunch in ten, someone is at the door, the laundry is done, wake up, please turn the music down, hello,
    grandma is on the phone, the bus is coming, don't forget your keys, food's here, I need help in the garden, the bath is free, happy birthday
  timer_name: >-
    pizza, tea, eggs, oven, potatoes, noodles, cake, chicken, homework, nap, workout, washing, cookies, soup, dough, steak, coffee, broccoli,
    hard boiled eggs, screen time, parking, roast, plank, hair dye, sweet potato, bath, study break, turkey, lasagna, dinner, beans, meditation
  zone: home, home, home, work, school, the office, gym, church, grandma's, university, supermarket, park, daycare

lists:
  level: {range: {from: 5, to: 100, step: 5}}
  heat: {range: {from: 15, to: 26, fractions: halves}}
  heat_f: {range: {from: 60, to: 80}}
  halves: {values: [nineteen and a half, twenty and a half, twenty one and a half, 22 and a half, 18 and a half]}
  few: {range: {from: 1, to: 12}}
  many: {range: {from: 5, to: 60, step: 5}}
  portion:
    values:
      - {in: "(half|halfway|half way)", out: 50}
      - {in: "(full|max|maximum|full|full blast)", out: 100}
  half: {values: [{in: "(half|halfway|half way)", out: 50}]}
  lowest: {values: [{in: "(minimum|lowest|min)", out: 1}]}
  one: {values: [{in: "(a|an)", out: 1}]}
  part_hour:
    values: [{in: half, out: 30}, {in: half, out: 30}, {in: quarter, out: 15}, {in: three quarters, out: 45}]
  more_colors:
    values: [red, green, blue, white, yellow, orange, purple, pink, cyan, magenta, teal, violet, gold, indigo, lavender, lime, coral, crimson, salmon, aqua, navy]
  whites:
    values:
      - {in: "(warm|soft) white", out: 2700}
      - {in: "(cool|cold) white", out: 4000}
      - {in: daylight, out: 6500}
      - {in: "candle[ ]light", out: 1900}
  running:
    values: [{in: "on", out: "on"}, {in: "on", out: "on"}, {in: "off", out: "off"}, {in: "(running|going|lit)", out: "on"}]
  away: {values: [{in: "(away|out)", out: not_home}]}
  shades: {values: [{in: drapes, out: curtain}, {in: "curtain[s]", out: curtain}, {in: "blind[s]", out: blind}, {in: "shade[s]", out: shade}, {in: "shutter[s]", out: shutter}]}

expansion_rules:
  are_all: <are> <all>  # Home Assistant's may leave out the verb, and then reads like a command
  is: (is|are|is|are) [there]
  ask: >-
    (||||||please |can you |could you |would you |will you |can you please |could you just |hey |okay |just |can we |let's |go ahead and |
    I need you to |I want you to |I'd like you to |do you think you could |any chance you could |do me a favour and |be a dear and |
    would it be possible to |is it possible to |I was wondering if you could |time to |you can |alright |hey jarvis |quickly |
    do you want to |I think we should |could you maybe |shall we |why don't you |yeah |right |now |oh and |would you kindly |hey can you |I'm home |I'm back )
  thx: (|||||||| please| please| for me| thanks| now| right now| again| thank you| would you| for us| real quick| if you don't mind| when you get a chance| cheers)
  want: >-
    (I want|I need|I'd like|I would like|can I have|can I get|could I have|can we have|could we get|let's have|we need|let's get|give me|
    I'd love|I could use|I could do with|we want|we'd like|any chance of)
  put: (turn|turn|turn|switch|switch|put|put|flip|flick|pop|stick|get|throw|power|whack|kick|snap|click|bring|have)
  adjust: (set|set|put|turn|change|make|adjust|bring|switch|get|move|take)
  lights: (light|lights|lights|lights|lighting|lamps|lamp)
  place: "({area}|{area}|{area}|{floor})"
  where: "((in|in|in|in|in|on|for|of|up in|down in|over in|out in) [the] {area}|in (the|my|our) {area}|[on the] {floor})"
  near: (in here|in this room|here|in the room)
  thing: "([the] {name}|<the> {name}|the {name}|the {name} <where>|the {area} {name})"
  and: (and|and|and|and|and also|as well as|plus|oh and|along with)
  things: "(the {name} <and> [the] {name}|both the {name} and the {name}|the {name}[,] the {name} and the {name}|{name} and {name})"
  lit: >-
    ([the] <lights>|the <lights> <near>|[the|my] <place> <lights>|[the] <lights> <where>|all [[of] the] lights <where>|all [the] <place> lights|
    [the] {area} and [the] {area} <lights>|the <lights> in [both] the {area} <and> [in] [the] {area}|the {floor} {area} <lights>|the {area}, {area} and {area} lights|
    the <place> <lights> and [the] <place> <lights>)
  all_lit: "(all [[of] the] lights|every [single] light|all [my] lights|[all] the lights (everywhere|in the [whole] house)|every light in the (house|flat|apartment)|the house lights)"
  fans: "([the] fan[s]|the fan[s] <near>|[the] <place> fan[s]|the fan[s] <where>|all [the] fans)"
  heating: "[the] (heating|heat|thermostat|radiator)"
  pct: (%|%| percent| percent| per cent|)
  pct_said: (%| percent| percent)
  bright: "({level:brightness}<pct>|{brightness}<pct_said>|{portion:brightness} [brightness]|[the] {lowest:brightness} [brightness])"
  degrees: "(({heat:temperature}|{heat:temperature}|{heat_f:temperature})(| degrees| degrees|°)|{heat:temperature}[ degrees]|({heat:temperature} [degrees] (celsius|c)|{heat_f:temperature} [degrees] fahrenheit|{halves:temperature} [degrees]))"
  degrees_said: "({heat:temperature}|{heat:temperature}|{heat_f:temperature}) degrees"
  hue: "({more_colors:color}|{color}|{whites:temperature})"
  covers: "([the] {shades:device_class}|[the|my] <place> {shades:device_class}|[all] the {shades:device_class} (<where>|<near>)|all the {shades:device_class}|the {cover_classes:device_class})"
  mins: (minutes|minutes|minute|mins|min)
  span: >-
    (({few:minutes}|{many:minutes}|{timer_minutes:minutes}) <mins>|({few:minutes}|{many:minutes}) <mins>|{many:seconds} second[s]|{few:hours} hour[s]|
    {one:hours} hour|{one:minutes} minute|[a] {part_hour:minutes} [[of] an] hour|{timer_half:minutes} an hour|({one:hours}|{few:hours}) hour[s] and a {timer_half:minutes}|
    ({one:hours}|{few:hours}) hour[s] [and] {many:minutes} <mins>|({one:minutes}|{few:minutes}) minute[s] [and] {many:seconds} seconds|{few:minutes} and a {timer_half:seconds} minutes|
    {few:hours} and a {timer_half:minutes} hours|{one:minutes} minute and a {timer_half:seconds})
  extra: "(({few:minutes}|{many:minutes}) [more|extra] <mins>|{many:seconds} [more] seconds|{one:minutes} minute|{one:hours} [extra] hour|{timer_half:minutes} an hour|{few:hours} [more] hour[s])"
  the_timer: "((the|my|that) timer|(the|my) timer|(the|my) {timer_name:name} timer|[the] {timer_name:name} timer|the timer for [the] {timer_name:name}|(the|my) {many:start_minutes} minute timer|the countdown)"
  music: (the music|the music|music|the song|this song|the movie|the show|the podcast|playback|it|this|that|the speaker)
  sound: (the volume|the volume|volume|the music|the sound|it|the speaker)
  check: (|||||double check that |any idea if |do you happen to know if |I can't remember if |find out if |can you check if |check whether |check if |do you know if |tell me if |can you tell me whether |I wonder if |could you see if |let me know if )
  left: (did I leave|did we leave|have I left|did someone leave|has anyone left|did anybody leave)
  later: >-
    (at {few} [pm|am|o'clock]|at {few}:30|tomorrow [morning|night]|tonight|at (sunset|sunrise|midnight|noon|dusk)|every (day|night|morning)|on (monday|friday|the weekend)|later|
    for {many} minutes|for an hour|for a while|until (morning|I get back|{few})|when (I leave|it gets dark|I get home|the movie ends|nobody is home)|
    if (it rains|nobody's there|it's cold|it's on)|after (dinner|dark|the show)|before (bed|I wake up)|unless someone is in)
  any_thing: "(the {name}|the {name}|the <lights>|the {area} <lights>)"
  any_verb: (turn on|turn off|switch on|switch off|open|close|lock|unlock|start)
  someone: (I|we|he|she|they|you|dad|my wife|the kids|someone|your brother|the neighbours)

intents:
  HassTurnOn:
    data:
      - sentences:
          - <ask><put> on <thing><thx>
          - <ask><put> <thing> [back] on<thx>
          - <ask>(<put> on <things>|<put> <things> on)<thx>
          - <ask>(start|start|start up|fire up|power up|power on|boot up|enable|activate|run|warm up|wake up|preheat) <thing><thx>
          - <ask>(fire|power|start) <thing> up<thx>
          - <ask>(get|set) <thing> (going|running|started|spinning)<thx>
          - <thing> (should be|can go|can come|has to be|needs to go) on [now]
          - (<want> <thing> [back|turned|switched] on<thx>|<thing> needs to be on)
          - (would you mind|do you mind|mind|how about) (turning|switching|putting) (on <thing>|<thing> on)
          - make sure [that] <thing> is on
          - (<thing>|<things>) [back] on<thx>
          - <ask>(turn|switch|put) (it|them) [back] on
          - ([the] {name}|the {name}) on
          - <ask><put> on (the {name} and <lit>|<lit> and the {name})<thx>
        requires_context: {domain: [light, switch, fan, media_player, input_boolean, climate]}
      - sentences:
          - <ask>(<put> on the {name}|<put> the {name} on|boil the {name}|start the {name})<thx>
        requires_context: {domain: [switch, valve]}
      - sentences:
          - <ask><put> on <lit><thx>
          - <ask><put> <lit> [back] on<thx>
          - <ask><put> the <lights> on (<where>|<near>)<thx>
          - <want> <lit> on<thx>
          - <want> (some|some|a|a bit of|a little|) light[s] [on] [<where>|<near>]<thx>
          - (would you mind|do you mind|mind|how about) (turning|switching|putting) (on <lit>|<lit> on)
          - <lit> on<thx>
          - ([{area}] lights please|let there be light|some light please|light please|give us some light)
          - <ask>(light up|illuminate) (the {area}|this room|the room|the {floor})<thx>
          - (it's|it is|its) [so|too|really|pretty|a bit|kind of|getting|way too|very] (dark|dark|gloomy|pitch black) (<near>|<near>|in the {area}|{floor}|)
          - ((so|too|really|pretty|a bit|getting) (dark|gloomy) (<near>|in the {area}|{floor})|dark in here)
          - (it's|it is) [so|too|getting] dark (<near>|in the {area}|{floor}|)[,] [so] <ask>(<put> on the <lights>|<put> (the|some) <lights> on)
          - I (can't|cannot|can barely|can hardly) see [anything|a thing] (<near>|in the {area}|)
          - (the (<place>|room) is (so|too|really|a bit|very) dark|why is it so dark [<near>]|it's (hard to see|too dark to (read|see)) [<near>|in the {area}])
          - ((some|a bit of|a little) light [<where>|<near>] please|<ask>(get|put) some <lights> on [<where>|<near>]|<lit> (should be|needs to be|can go) on)
          - make sure <lit> (is|are) on
        slots: {domain: light}
      - sentences: ["<ask>(<put> on the {name} fan|<put> the {name} fan on) [<where>]<thx>"]
        requires_context: {domain: [fan]}
      - sentences:
          - <ask>(<put> on <all_lit>|<put> <all_lit> on)<thx>
          - <all_lit> on
        slots: {domain: light, everywhere: "yes"}
      - sentences:
          - <ask>(<put> on <fans>|<put> <fans> on|start <fans>|get <fans> (going|spinning))<thx>
          - <ask>(start|run|start up) the fan [<where>]<thx>
          - (<want> <fans> on|<fans> on)<thx>
        slots: {domain: fan}
      - sentences: ["<ask>(<put> on <heating>|<put> <heating> on|fire up <heating>) [<where>]<thx>", "<heating> on [<where>]"]
        slots: {domain: climate}
      - sentences:
          - <ask>(open|open|open up|raise|lift) (<thing>|<things>)<thx>
          - <ask>(pull|roll|put|bring) (up <thing>|<thing> up)<thx>
          - (<want> <thing> open|(would you mind|mind) opening <thing>|<thing> (up|open))
          - <ask>(open <thing> (all the way|fully|completely)|(pull|draw|slide) (<thing> (open|back)|(open|back) <thing>))
        requires_context: {domain: [cover, valve]}
      - sentences:
          - <ask>(open|open|open up|raise|lift) <covers><thx>
          - <ask>(pull|roll|put|bring) (up <covers>|<covers> up)<thx>
          - (<want> <covers> (open|opened|up)|<covers> (up|open))<thx>
          - <ask>((pull|draw) (<covers> (open|back)|(open|back) <covers>)|get <covers> (open|up))<thx>
          - <ask>open [up] the (garage|{area})<thx>
        slots: {domain: cover}
      - sentences:
          - <ask>(lock|lock|lock up|secure|bolt) (<thing>|<thing>|<things>)<thx>
          - (make sure [that] <thing> is locked|(would you mind|mind) locking <thing>|<ask>lock <thing> up|<ask>lock it)
          - (<want>|<ask>get) <thing> locked<thx>
          - <ask>open [up] <thing><thx>
        requires_context: {domain: [lock]}
      - sentences: ["<ask>(lock [the|all the|all|both|every] door[s] [<where>]|lock up [the house|for the night]|make sure [all] the doors are locked|lock the {area} door)<thx>"]
        slots: {domain: lock}
      - sentences:
          - <ask>(activate|start|run|trigger|launch|set|switch to|turn on|put on) [the] {name} [scene|routine|mode]<thx>
          - ((it's|it is) [time for]|time for|<want>) {name} [mode|time]
        requires_context: {domain: [scene, script]}
      - sentences: ["<ask>(press|push) [the] {name} [button]"]
        requires_context: {domain: [button]}

  HassTurnOff:
    data:
      - sentences:
          - <ask>(<put>|shut|cut) off <thing><thx>
          - <ask>(<put>|shut|knock) <thing> [back] off<thx>
          - <ask>(<put> off <things>|<put> <things> off)<thx>
          - <ask>(kill|cut|shut down|power down|disable|deactivate|cut the power to|unplug) <thing><thx>
          - <ask>(turn|switch) of <thing>
          - (<thing> (should be|can go|has to go|needs to (be|go)) off [now]|no more {name})
          - <ask>(shut|power) <thing> down<thx>
          - (<want> <thing> [turned|switched] off<thx>|off with <thing>)
          - (would you mind|do you mind|mind|how about) (turning|switching|shutting) (off <thing>|<thing> off)
          - make sure [that] <thing> is off
          - (<thing>|<things>) off<thx>
          - <ask>(turn|switch|shut) (it|them) [back] off
          - <ask><put> off (the {name} and <lit>|<lit> and the {name}|the <lights> and the fan [<where>])<thx>
        requires_context: {domain: [light, switch, fan, media_player, input_boolean, climate]}
      - sentences: ["<ask>(stop|turn off|shut off) <thing><thx>"]
        requires_context: {domain: [switch, fan, valve]}
      - sentences:
          - <ask>(<put>|shut|cut) off <lit><thx>
          - <ask>(<put>|shut) <lit> [back] off<thx>
          - <ask>(turn|switch|put|shut) the <lights> (off|out) (<where>|<near>)<thx>
          - <ask>(kill|kill|cut|douse|lose|put out|turn out|extinguish|shut|close) <lit><thx>
          - <ask>(turn|switch) of <lit>
          - <lit> (should be|can go|need to (be|go)) (off|out) [now]
          - (<want> <lit> [turned|switched] (off|out)<thx>|off with <lit>)
          - (would you mind|do you mind|mind|how about) (turning|switching|shutting) (off <lit>|<lit> off)
          - <lit> (off|out)<thx>
          - make sure <lit> (is|are) off
        slots: {domain: light}
      - sentences:
          - <ask>((<put>|shut) off <all_lit>|(<put>|shut) <all_lit> off|kill <all_lit>)<thx>
          - <all_lit> (off|out)
        slots: {domain: light, everywhere: "yes"}
      - sentences:
          - <ask>(<put> off <fans>|<put> <fans> off|(stop|kill|cut) <fans>)<thx>
          - (<want> <fans> off|<fans> off)<thx>
        slots: {domain: fan}
      - sentences: ["<ask>(<put> off <heating>|(<put>|shut) <heating> off|kill <heating>) [<where>]<thx>", "<heating> off [<where>]"]
        slots: {domain: climate}
      - sentences:
          - <ask>(close|close|shut|lower|draw) (<thing>|<things>)<thx>
          - <ask>(pull|roll|put|bring) (down <thing>|<thing> down)<thx>
          - (<want> <thing> (closed|shut)|(would you mind|mind) (closing|shutting) <thing>|<thing> down|make sure <thing> is (closed|shut))
          - <ask>close (<thing> (all the way|fully|completely)|it|them)
        requires_context: {domain: [cover, valve]}
      - sentences:
          - <ask>(close|close|shut|lower|draw|drop) <covers> [and <covers>]<thx>
          - <ask>(pull|roll|put|bring) (down <covers>|<covers> down)<thx>
          - (<want> <covers> (closed|shut|down)|<covers> (down|closed))<thx>
          - <ask>((pull|draw|get) <covers> (shut|closed)|wind <covers> down|make sure <covers> (is|are) (closed|shut))<thx>
          - <ask>(close|shut) the (garage|{area})<thx>
        slots: {domain: cover}
      - sentences: ["<ask>(unlock|unlock|unlock|unbolt) (<thing>|<thing>|<things>)<thx>", "((would you mind|mind) unlocking <thing>)"]
        requires_context: {domain: [lock]}

  HassLightSet:
    data:
      - sentences:
          - <ask>(<adjust>|dim|dim|brighten|lower|raise|fade|drop) <thing> to <bright><thx>
          - <ask>(turn|bring|take|dim|crank) (<thing> (up|down)|(up|down) <thing>) to <bright><thx>
          - <ask>((set|put|have) <thing> (at|on)|(turn|put) on <thing> (at|to)|turn <thing> on (at|to)) ({level:brightness}<pct_said>|{portion:brightness} [brightness])<thx>
          - (<want> <thing> at|<thing> [at|to]) ({level:brightness}<pct_said>|{portion:brightness} brightness)<thx>
          - <ask>(make|turn|set|change) (<thing>|<things>) [to] <hue><thx>
          - (<want> <thing> [in|to be]|<thing> [to|should be]) <hue><thx>
          - <ask>(set|dim) <things> to <bright>
          - <ask>(set|make|turn) <thing> [to] (<hue> (and|at) {level:brightness}<pct_said>|{level:brightness}<pct_said> [and] <hue>)
          - (make|turn|set) (it|them) [to] <hue>
          - <ask>((make|turn) (it|them) <hue>|(set|dim) (it|them) to {level:brightness}<pct_said>)
        requires_context: {domain: [light]}
      - sentences:
          - <ask>(<adjust>|dim|dim|brighten|lower|raise|fade|drop) <lit> to <bright><thx>
          - <ask>(turn|bring|take|dim|crank) (<lit> (up|down)|(up|down) <lit>) to <bright><thx>
          - <ask>((set|put|have) <lit> (at|on)|(turn|put) on <lit> (at|to)) ({level:brightness}<pct_said>|{portion:brightness} [brightness])<thx>
          - (<want> <lit> at|<lit> [at|to]) ({level:brightness}<pct_said>|{portion:brightness} [brightness])<thx>
          - <ask>(dim|brighten) (the <place>|<near>|the room|) to <bright><thx>
          - <ask>(<adjust>|dim) the <lights> to <bright> (<where>|<near>)
          - ({level:brightness}<pct_said>|{portion:brightness}) brightness [<where>|<near>]<thx>
          - <ask>(make|turn|set|change|switch) (<lit>|<lit>|<all_lit>) [to] <hue><thx>
          - (<want> <lit> [in]|<lit> [to]) <hue><thx>
          - (<want> [some] <hue> <lights>|<hue> <lights>|<ask>change the [light] colo[u]r to <hue>) [<where>|<near>]<thx>
          - <ask>(make|make|turn|paint) the (<place>|room) <hue><thx>
          - <ask>(set|dim) <all_lit> to <bright>
        slots: {domain: light}

  HassClimateSetTemperature:
    data:
      - sentences:
          - <ask><adjust> (<heating>|<heating>|the <temp>|the ac|the air conditioning) [<where>|<near>] to <degrees><thx>
          - <ask>(turn|bump|crank|put|bring|knock) ((<heating>|the <temp>|it) (up|down)|(up|down) (<heating>|the <temp>)) to <degrees> [<where>]<thx>
          - <ask>(raise|lower|drop|increase|reduce) (<heating>|the <temp>) [<where>] to <degrees><thx>
          - <ask>(put|set|have) <heating> (on|at|on at|on to) <degrees> [<where>]<thx>
          - (<ask>make it|<want> it [at|to be]|<ask>(set|get) it to) <degrees> [<where>|<near>]<thx>
          - <ask>(warm|heat|cool) (the <place>|the house|it|the room) [up|down] to <degrees><thx>
          - (<ask>(set|make|get) the (<place>|house) [to]|<want> the <place> at|<place> [to]) <degrees_said><thx>
          - (<heating>|<temp>|<place> (heating|thermostat)) [to|at] <degrees><thx>
          - ([<want>] <degrees_said> (<where>|<near>|please)|<ask>set the <place> (heating|thermostat|radiator) to <degrees>)
      - sentences:
          - <ask>(<adjust> <thing> to|(put|set) <thing> (on|at)|(turn|bump|crank|bring) <thing> (up|down) to|(lower|raise|drop) <thing> to) <degrees><thx>
          - <thing> [to|at] <degrees>
        requires_context: {domain: [climate]}

  HassClimateGetTemperature:
    data:
      - sentences:
          - "[can you tell me|do you know|tell me|any idea] how (warm|hot|cold|chilly) (is it|it is) [<where>|<near>|inside|indoors|in the house] [right now]"
          - (what's|what is|check|give me|tell me|can you check) the [current|indoor|room] <temp> [<where>|<near>|inside|in the house] [right now|at the moment]
          - (what <temp> is it|how many degrees is it|is it (warm|cold|hot)) (<where>|<near>|inside)
          - (how (warm|hot|cold) is the (<place>|house|room)|[<place>] temperature [please]|what <temp> is the <place> [at])
          - (what does the thermostat (say|read|show)|what's <heating> (at|on|reading|showing))
      - sentences: ["(what does <thing> (say|read)|what <temp> is <thing> [at|showing]|how (warm|hot|cold) is <thing>)"]
        requires_context: {domain: [climate]}

  HassGetState:
    data:
      - sentences:
          - (is|is|are) <thing> [still|currently] [turned|switched] {running:state} [right now|at the moment|yet]
          - <check><thing> (is|is|are) [still] {running:state}
          - <left> <thing> {running:state}
          - (did I|did we|have I|did you|did I remember to|did I forget to|did anyone) (turn|switch|turned|switched) ({on_off_states:state} <thing>|<thing> {on_off_states:state})
        requires_context: {domain: [light, switch, fan, media_player]}
      - sentences:
          - (is <thing> [still]|are <thing>|<left> <thing>) ({lock_states:state}|{lock_states:state}|{cover_states:state}) [right now]
          - (check (if|whether)|can you check if|do you know if|tell me if) <thing> is {lock_states:state}
          - (did I|did we|did anyone|did you|did I remember to|did I forget to|have I|has someone|I can't remember if I) (lock|locked) <thing>
          - (has <thing> been {lock_states:state}|<check><thing> is {lock_states:state})
        requires_context: {domain: [lock]}
      - sentences:
          - ((is|are) <thing> [still]|<left> <thing>|(check (if|whether)|can you check if|do you know if) <thing> is) {cover_states:state} [right now]
          - (did I|did we|did anyone|did you|did I remember to|did I forget to|have I) (close|shut|closed) (<thing>|<thing>|the {area})
        requires_context: {domain: [cover, valve, binary_sensor]}
      - sentences:
          - ((what's|what is) the (status|state) of|check [on]|status of|how's|give me the status of|can you check|what's (up|going on) with) <thing>
          - (<thing> status|what is <thing> (doing|at|set to))
          - is <thing> (on or off|open or closed|locked or unlocked)
        requires_context: {domain: [light, switch, fan, cover, lock, sensor, binary_sensor, media_player, vacuum]}
      - sentences: ["((what's|what is|tell me|check|give me|how's) [the] [current] {name} [<where>] [right now|at the moment|looking]|what does the {name} (say|read))"]
        requires_context: {domain: [sensor]}
      - sentences: ["(is {name} [still|back] [at] {zone:state} [yet|now]|is {name} [still] {away:state}|(where is|where's) [the] {name} [right now|at]|do you know where {name} is)"]
        requires_context: {domain: [person]}
      - sentences:
          - (are|is) [there] (any|a|any of the) [<place>] <lights> [still|left] {on_off_states:state} [<where>|<near>|anywhere]
          - (<left> (any|a|the) [<place>] <lights>|(is|are) the [<place>] <lights> [still]|(check if|do you know if) the [<place>] <lights> (is|are)) {on_off_states:state} [<where>|<near>]
          - (is|are) the <lights> <where> [still] {on_off_states:state}
        slots: {domain: light, reply: any}
      - sentences: ["(which|what|tell me which|show me which) [<place>] <lights> (are [still|currently]|did I leave|have been left) {on_off_states:state} [<where>|right now]"]
        slots: {domain: light, reply: which}
      - sentences: ["((is|are) (the|any) [<place>] fan[s] [still]|<left> the fan) {running:state} [<where>]"]
        slots: {domain: fan, reply: any}
      - sentences: ["((is|are) [all] the [{area}] door[s]|(check (if|whether)|do you know if) [all] the doors are|is every door|is the house|is everything|are we) {lock_states:state}"]
        slots: {domain: lock, reply: all}
      - sentences: ["((is|are) [there] (the|any|any) [<place>] {cover_classes:device_class} [still]|<left> (the|a|any) {cover_classes:device_class}|is the (garage|{area}) [still]) {cover_states:state} [<where>]"]
        slots: {domain: cover, reply: any}

  HassSetPosition:
    data:
      - sentences:
          - <ask>((set|move|put|open|close|lower|raise|bring) <thing> to|open <thing>|(put|set) <thing> at) ({level:position}<pct_said>|{half:position})<thx>
          - (<thing> [to|at] {level:position}<pct_said> [open]|<ask>(close <thing> {half:position}|{half:position} (open|close) <thing>))
        requires_context: {domain: [cover, valve]}
      - sentences:
          - <ask>((set|move|put|open|close|lower|raise|bring) <covers> to|open <covers>|(put|set) <covers> at) ({level:position}<pct_said>|{half:position})<thx>
          - (<covers> [to|at] {level:position}<pct_said> [open]|<ask>((close|lower) <covers> {half:position}|{half:position} (open|close) <covers>))
        slots: {domain: cover}

  HassFanSetSpeed:
    data:
      - sentences: ["<ask>(<adjust> <thing> to|(run|put|set) <thing> (at|on)|turn <thing> (up|down) to) ({level:percentage}<pct>|{portion:percentage} [speed|power])<thx>"]
        requires_context: {domain: [fan]}
      - sentences: ["(<ask>(<adjust> <fans> to|(run|put|set) <fans> (at|on)|turn <fans> (up|down) to)|<fans> [at|to]) ({level:percentage}<pct>|{portion:percentage} [speed|power])<thx>"]

  HassStartTimer:
    data:
      - sentences:
          - (<ask>(set|start|make|create|put on|set up|run|begin|add) [me] (a|a|a|another|a second|a new)|<want> (a|another)|[new]) (timer|timer|countdown) [for|for|of] <span><thx>
          - (<ask>(set|start|make|create|put on|set up) [me] [a|a|another]|<want> a|) <span> (timer|timer|countdown)<thx>
          - <ask>(count down [from|for]|time|time me for|put a timer on for|set the timer (for|to)) <span><thx>
          - (<want>|let's do|give me) a ({few:minutes}|{many:minutes}) minute timer<thx>
          - <ask>(set|start) a {part_hour:minutes} [of an] hour timer
          - (<ask>(set|start|make|create) (a|an|the)|<want> a|) {timer_name:name} timer [for|for|of] <span><thx>
          - (<ask>(set|start) a|<want> a|) (timer for <span> for [the|my] {timer_name:name}|<span> timer for [the|my] {timer_name:name}|timer for (the|my) {timer_name:name} for <span>|<span> {timer_name:name} timer)
          - (<span> on the timer|<ask>put <span> on the clock|<ask>time the {timer_name:name} for <span>)
          - "{timer_command:conversation_command} in <span>"
          - "({timer_command:conversation_command} (in|after) <span>|(in|after) <span>[,] {timer_command:conversation_command})"
          - "[<ask>set a] timer [for] ({one:hours}|{few:hours}) hour[s] and a {timer_half:minutes}"
  HassCancelTimer:
    data:
      - sentences:
          - <ask>(cancel|stop|delete|remove|clear|kill|end|scrap|get rid of|turn off|dismiss|forget|ditch|abort|call off|never mind) <the_timer><thx>
          - <ask>(turn|switch|shut) <the_timer> off
  HassCancelAllTimers:
    data:
      - sentences: ["<ask>(cancel|stop|delete|remove|clear|kill|end|get rid of|turn off) (all [[of] (the|my)] timers|every timer|both timers|(the|my) timers)<thx>"]
  HassIncreaseTimer:
    data:
      - sentences:
          - <ask>(add [another]|put another|tack on|add an extra) <extra> (to|on|onto) <the_timer><thx>
          - ({few:minutes}|{many:minutes}) (more|extra) <mins> (on|for) <the_timer><thx>
          - <ask>(extend <the_timer> by|give <the_timer> [another]|increase <the_timer> by) <extra><thx>
          - <ask>(give the {timer_name:name} [another] <extra>|add [another] <extra> (to|for) the {timer_name:name})<thx>
          - (<ask>add [another] <extra>|<want> another <extra> on <the_timer>|another <extra> on <the_timer>|<ask>make <the_timer> <extra> longer)
  HassDecreaseTimer:
    data:
      - sentences:
          - <ask>(take|knock|shave|remove|subtract|cut|take away|drop) <extra> (off|from|off of) <the_timer><thx>
          - <ask>((shorten|reduce|cut|decrease) <the_timer> by <extra>|make <the_timer> {few:minutes} minutes shorter)<thx>
  HassPauseTimer:
    data:
      - sentences: ["<ask>((pause|hold|freeze|suspend) <the_timer>|put <the_timer> on (hold|pause))<thx>"]
  HassUnpauseTimer:
    data:
      - sentences: ["<ask>((resume|unpause|continue|carry on with) <the_timer>|start <the_timer> (again|back up))<thx>"]
  HassTimerStatus:
    data:
      - sentences:
          - (how (long|much time|much longer|many [more] minutes) [is|have I got|do I have|are] [left|remaining]|what's left|how long's left|time remaining) (on|for) <the_timer>
          - (how (long|much time|much longer) [is|have I got|do I have] [left]|what's left) (on|for) the {timer_name:name}
          - ((check [on]|how's|what's the status of|where's) <the_timer>|how's <the_timer> (doing|coming along)|how long to go on <the_timer>|how long has (<the_timer>|the {timer_name:name}) got left|is <the_timer> (done|still running|finished)|when (does|will) <the_timer> (go off|be done))
          - ((how long|how much longer) (until|till|before) (<the_timer>|the {timer_name:name}) is (done|ready)|how (long|much time) (is|do I have|have I got) left|how much longer)
          - ((are there|do I have) any timers [running|going|set]|(what|which) timers (are running|do I have))

  HassMediaPause:
    data:
      - sentences: ["<ask>((pause|pause|stop|hold) <music>|stop|put <music> on (pause|hold)|hit pause|pause|stop playing) [<where>|<near>]<thx>"]
      - sentences: ["<ask>((pause|pause|stop) <thing>|pause <music> on <thing>|put <thing> on pause)<thx>"]
        requires_context: {domain: [media_player]}
  HassMediaUnpause:
    data:
      - sentences: ["<ask>((resume|unpause|continue) [<music>]|(keep|continue|carry on|resume|start) playing|start the music again|hit play|play) [<where>]<thx>"]
      - sentences: ["<ask>((resume|unpause) <thing>|(resume|continue) (<music>|playing) on <thing>)<thx>"]
        requires_context: {domain: [media_player]}
  HassMediaNext:
    data:
      - sentences: ["<ask>(skip [this|that] [one|song|track|episode]|[play the|go to the|put on the] next (one|song|track|episode)|skip (ahead|it)|next) [<where>]<thx>"]
  HassMediaPrevious:
    data:
      - sentences: ["<ask>((go|skip) back [a|one] (song|track)|[play the|go to the|back to the] (previous|last) (one|song|track|episode) [again]|previous) [<where>]<thx>"]
  HassMediaPlayerMute:
    data:
      - sentences: ["<ask>((mute|silence) [<sound>]|(turn|switch|cut) (the sound off|off the (sound|audio))|sound off) [<where>]<thx>"]
      - sentences: ["<ask>((mute|silence) <thing>|put <thing> on mute)<thx>"]
        requires_context: {domain: [media_player]}
  HassMediaPlayerUnmute:
    data:
      - sentences: ["<ask>(unmute [<sound>]|(turn|put) the sound [back] on|sound [back] on) [<where>]<thx>"]
  HassSetVolume:
    data:
      - sentences:
          - (<ask>(<adjust> (the volume|volume|the sound) to|(put|set) the volume (at|on)|(turn|bring) (the volume|the music) (up|down) to|(lower|raise|increase|decrease|reduce) the volume [of the music|<where>] to)|volume [to|at]) ({level:volume_level}<pct>|{portion:volume_level}) [<where>]<thx>
          - "[<ask>set the] {area} volume [to|at] {level:volume_level}<pct>"
          - "{portion:volume_level} volume [<where>]"
      - sentences: ["(<ask>(set|put|turn) <thing> [volume] (to|at)|<ask>turn <thing> (up|down) to|<thing> volume [to]) {level:volume_level}<pct><thx>"]
        requires_context: {domain: [media_player]}
  HassSetVolumeRelative:
    data:
      - sentences:
          - <ask>((turn|crank|bump|pump|bring) (<sound> up|up <sound>)|(raise|increase|boost) the volume|make <sound> louder) [a bit|a little|a notch|slightly] [<where>]<thx>
          - ([a bit|a little|much] louder [<where>]<thx>|(it's|that's|the music is) too quiet|speak up)
        slots: {volume_step: up}
      - sentences:
          - <ask>((turn|bring|knock) (<sound> down|down <sound>)|(lower|reduce|decrease|drop) the volume|make <sound> (quieter|softer)) [a bit|a little|a notch|slightly] [<where>]<thx>
          - ([a bit|a little|much] (quieter|softer) [<where>]<thx>|(it's|that's|the music is|) [way] too loud)
        slots: {volume_step: down}
      - sentences: ["<ask>(turn (<thing> {volume_step}|{volume_step} <thing>) [a bit|a little]|turn <thing> (up [by] {volume_step_up:volume_step}|down [by] {volume_step_down:volume_step})<pct>)<thx>"]
        requires_context: {domain: [media_player]}
      - sentences: ["<ask>((turn <sound> up|raise the volume) by {volume_step_up:volume_step}|(turn <sound> down|(lower|reduce) the volume) by {volume_step_down:volume_step})<pct>"]
  HassMediaSearchAndPlay:
    data:
      - sentences:
          - <ask>(play|play|play me|stream|shuffle|start playing|queue up) [some|some music by|something by] {search_query} [in the {area}|<near>]<thx>
          - (<ask>put on some|I (want|would like) to (hear|listen to) [some]|let's (hear|listen to) [some]) {search_query} [in the {area}]
          - <ask>play ([the|my] {media_class} {search_query}|my {search_query} {media_class}) [in the {area}]
      - sentences: ["<ask>(play|stream) [some] {search_query} on the {name}<thx>"]
        requires_context: {domain: [media_player]}

  HassVacuumStart:
    data:
      - sentences: ["<ask>((start|run|turn on|start up) the (vacuum|robot vacuum|hoover|roomba|vacuum cleaner)|start (vacuuming|cleaning|hoovering)|(vacuum|hoover|clean) (the house|the floors|[the] {floor}))<thx>"]
      - sentences: ["<ask>((start|run|turn on|activate) [the] {name}|(tell|ask|get) [the] {name} to (start|clean|vacuum|start cleaning))<thx>"]
        requires_context: {domain: [vacuum]}
  HassVacuumCleanArea:
    data:
      - sentences: ["<ask>((vacuum|hoover|clean|sweep|mop|clean up|go vacuum) (the {area}|the {area}|<near>|this room)|(send the (vacuum|robot) to|run the (vacuum|hoover) in) the {area})<thx>"]
      - sentences: ["<ask>(send [the] {name} to [clean]|(have|make) [the] {name} (clean|vacuum)|(tell|get) [the] {name} to (clean|vacuum)|run [the] {name} in) the {area}<thx>"]
        requires_context: {domain: [vacuum]}
  HassVacuumReturnToBase:
    data:
      - sentences: ["<ask>(send (the vacuum|the robot|the roomba|[the] {name}) (home|back|[back] to (its|the) (dock|base|charger))|(dock|park) (the vacuum|[the] {name})|tell [the] {name} to (go home|dock|return to base))<thx>"]
        requires_context: {domain: [vacuum]}
  HassLawnMowerStartMowing:
    data:
      - sentences: ["<ask>((cut|mow) the (grass|lawn)|(start|run|turn on) (the [lawn] mower|[the] {name})|(tell|get) [the] {name} to mow [the lawn])<thx>"]
        requires_context: {domain: [lawn_mower]}
  HassLawnMowerDock:
    data:
      - sentences: ["<ask>(send (the [lawn] mower|[the] {name}) (home|back|[back] to (its|the) (dock|base))|(park|dock|stop) (the [lawn] mower|[the] {name}))<thx>"]
        requires_context: {domain: [lawn_mower]}

  HassShoppingListAddItem:
    data:
      - sentences:
          - <ask>(add|put|stick|pop|write|jot down|throw) {shopping_list_item:item} (to|on|onto) (the|my|our) [shopping|shopping|grocery] list<thx>
          - (I|we) need {shopping_list_item:item} on the shopping list
          - shopping list add {shopping_list_item:item}
  HassShoppingListCompleteItem:
    data:
      - sentences: ["<ask>((cross|tick|check|take|strike) ({shopping_list_item:item} off|off {shopping_list_item:item} (on|from))|remove {shopping_list_item:item} from) (the|my|our) [shopping|grocery] list<thx>"]
  HassListAddItem:
    data:
      - sentences: ["<ask>(add|put|stick|pop|write) ({todo_list_item:item}|{shopping_list_item:item}) (to|on|onto) [the|my|our] {name} [list]<thx>", "(I|we) need {shopping_list_item:item} on the {name} [list]"]
        requires_context: {domain: [todo]}
  HassListCompleteItem:
    data:
      - sentences: ["<ask>((cross|tick) ({todo_list_item:item} off|off {shopping_list_item:item} (on|from))|mark {todo_list_item:item} [as] (done|complete) (on|in)) [the|my] {name} [list]<thx>"]
        requires_context: {domain: [todo]}
  HassListRemoveItem:
    data:
      - sentences: ["<ask>(take ({todo_list_item:item}|{shopping_list_item:item}) off|(remove|delete|erase|drop) {shopping_list_item:item} from) [the|my] {name} [list]<thx>"]
        requires_context: {domain: [todo]}

  HassGetWeather:
    data:
      - sentences: ["((what's|how's|what is|how is|tell me|check|give me) the (weather|forecast) [like|looking|doing] [outside|today|right now|out there]|(what's it like|how's it looking|is it (raining|snowing|sunny)|how (cold|warm|hot) is it) (outside|out there|out)|weather [please])"]
  HassGetCurrentTime:
    data:
      - sentences: ["(what's the time [now|please]|(do you have|have you got|got|can you tell me|give me|do you know) the time|(do you know|tell me|can you tell me) what time it is|time please|current time|how late is it|what time is it<thx>)"]
  HassGetCurrentDate:
    data:
      - sentences: ["(what (day|date) is (it|it today|today)|what's (today|the date|today's date)|(do you know|tell me) (what day it is|the date) [today]|date please|which day is it|what day of the month is it)"]
  HassBroadcast:
    data:
      - sentences: ["<ask>(tell (everyone|everybody|the house) [that]|let (everyone|everybody) know [that]|announce [to everyone] [that]|make an announcement [that|saying]|broadcast [a message saying]) {message}"]
  HassNevermind:
    data:
      - sentences: ["[oh|no|actually|sorry|okay] (never mind|nevermind|forget it|forget about it|nothing|ignore that|cancel that|cancel)"]

  out_of_scope:
    data:
      - sentences:
          # What no slot takes.
          - <ask><any_verb> <any_thing> <later>
          - <later> <any_verb> <any_thing>
          - <ask>(set <heating> to {heat} [degrees]|dim <any_thing> to {level}<pct>|play {search_query}|start the vacuum) <later>
          - <ask>(turn|switch) (off|on) (all the lights|the lights|everything|every light) [<where>] (except [for]|but [not]|apart from|other than|besides) [in] the ({area}|{name})
          - <ask>(turn (up|down)|raise|lower|increase|decrease|bump up) (the (heating|heat|thermostat|temperature|lights|brightness|fan)) [by {few} [degrees]|{few} degrees|by {level} percent|a bit|a little]
          - <ask>(make (it|the {area}|the lights) [{few} degrees|{level} percent|a bit] (warmer|cooler|brighter|dimmer|darker|colder)|(dim|brighten) <any_thing> [a bit|by {level}<pct>]|turn the (heating|heat|lights) (up|down) [[by] {few} degrees])
          - <ask>(turn off|shut down|switch on|turn on|unlock|open) (everything|it all|all devices|the house|everything in the {area}|all the doors)
          - <ask>(leave|keep) <any_thing> (on|off|open|closed|locked|alone|as it is)
          - (on|off|up|down|open|close|lock|unlock|turn|turn on|turn off|switch off|set|the|yes|no|okay|thanks|{few}|{level} percent|the {area}|{area} off|turn off the {area})
          # Talk that is not for an assistant.
          - <someone> [just|already|never|always] (turned|switched|left) (on <any_thing>|off <any_thing>|<any_thing> (on|off)) [yesterday|last night|earlier|again|this morning|all day]
          - <someone> (opened|closed|locked|unlocked|fixed|broke|bought|moved|painted|cleaned|hate|love) (<any_thing>|the {area}) [yesterday|last week|earlier|already]
          - (I'll|we'll|he'll|she will|I'm going to|I can|I might|I was going to|they should|I forgot to|I usually|I'm about to|you never|I tried to|I meant to) <any_verb> <any_thing> [myself|later|in a bit|first]
          - <someone> (said|told me to|asked me to|wants to|wanted you to|keeps trying to|likes to) <any_verb> <any_thing>
          - (<any_thing>|the {area}) (is|was|looks|seems|has been|are|were) [still|always|really|so] (on|off|open|broken|nice|locked|too bright|new|dirty|flickering|loud|a mess|lovely|blue|expensive) [again|all night|today]
          - ((with|I (like|love|prefer|hate) it with|it's (better|nicer|weird) with|I sleep with|even with) <any_thing> (on|off|open)|<any_thing> (went|came|goes|comes|turns|turned|keeps going|stays) (on|off) [by itself|again])
          - ((you|people|kids|they) <any_verb> <any_thing> (all the time|with the remote|from the app|by hand)|to <any_verb> <any_thing> you (press|use|need) (the button|a key|the app))
          - (make (it|the {area}|the room) [really|nice and] dark|it's dark (outside|out there|by five)|it gets dark (early|so early)|it's {heat} degrees [in here|today])
          - ((back|ready|done|there|leaving) in {many} minutes|(wait|hang on|give me|just) (a minute|a second|{few} minutes)|{many} minutes)
          - (how do I|how can I|why did you|who|should I|when did you|what happens if I|why would you|is it safe to|do I need to|when should I|remind me to) <any_verb> <any_thing>
          - (why is <any_thing> (on|off|open|unlocked)|was <any_thing> (on|open|locked) (last night|yesterday)|how long has <any_thing> been (on|open)|where did you (buy|put) <any_thing>|how much did <any_thing> cost)
          - (we (need|should get|could use) a new|I like (the|that|your)|have you seen (the|my)|let's buy another|hand me the|put it next to the|it's behind the|mind the) {name}
          - ((it took|it's been|that was|I waited|see you in|I'll be there in|I need about|dinner is in|we're late by) {many} minutes|it (was|will be|must be) {heat} degrees (yesterday|in spain|out there|tomorrow)|{level} percent (off|of people|sure)|I'm in the {area}|(he|she)'s {floor})
          - (that turns me off|he's always on about it|turn left at the lights|the traffic lights were red|come on|hold on|get off the sofa|take your shoes off|put your coat on|open your mouth|close your eyes|shut up|lighten up|I'm off|we're open on sunday|turn the page|set the table|play nicely|stop it you two|it's on me|lock him up|keep it down kids|that's a light meal|I'm a big fan|next time then|let's play a game|play (chess|cards|tag|a game|football) with (me|us|your sister)|go play outside|time flies|good night|see you later)
          - (set an alarm for {few} [am]|wake me [up] at {few}|remind me (in {many} minutes|at {few}) to {todo_list_item}|what's on (my|the) shopping list|what (will the weather be|is the forecast|is the weather) (tomorrow|on sunday|next week|tonight)|what time (is it in tokyo|does the shop close|is sunset)|what song is this|order a {timer_name}|arm the alarm)
