# Validation sentences in German, for a model from `train-home --language de`. Model-written and model-labelled.
- speaker: Wohnzimmer
  areas: {Wohnzimmer: Erdgeschoss, Küche: Erdgeschoss, Flur: Erdgeschoss, Schlafzimmer: Obergeschoss, Büro: Obergeschoss}
  entities:
    - [Stehlampe, light, Wohnzimmer]
    - [Deckenleuchte, light, Wohnzimmer]
    - [Arbeitslicht, light, Küche]
    - [Flurlampe, light, Flur]
    - [Nachttischlampe, light, Schlafzimmer]
    - [Schreibtischlampe, light, Büro]
    - [Ventilator, fan, Büro]
    - [Wasserkocher, switch, Küche]
    - [Kaffeemaschine, switch, Küche]
    - [Fernseher, media_player/tv, Wohnzimmer]
    - [Haustür, lock, Flur]
    - [Garagentor, cover/garage, null]
    - [Schlafzimmer Rollo, cover/blind, Schlafzimmer]
    - [Heizung, climate, Wohnzimmer]
  sentences:
    schalte die Stehlampe ein: TurnOn Stehlampe
    mach das Licht an: TurnOn Stehlampe, Deckenleuchte
    Licht aus: TurnOff Stehlampe, Deckenleuchte
    kannst du bitte das Licht in der Küche ausmachen: TurnOff Arbeitslicht
    mach mal den Wasserkocher an: TurnOn Wasserkocher
    Kaffeemaschine aus: TurnOff Kaffeemaschine
    schalte alle Lichter im Obergeschoss aus: TurnOff Nachttischlampe, Schreibtischlampe
    mach das Licht im Flur und in der Küche an: TurnOn Flurlampe, Arbeitslicht
    äh mach den Fernseher bitte aus: TurnOff Fernseher
    schalte den Ventilator im Büro an: TurnOn Ventilator
    stell die Stehlampe auf 30 Prozent: LightSet Stehlampe brightness=30
    dimme das Licht im Schlafzimmer auf zwanzig Prozent: LightSet Nachttischlampe brightness=20
    mach die Deckenleuchte blau: LightSet Deckenleuchte color=blue
    stell die Heizung auf 21 Grad: ClimateSetTemperature Heizung temperature=21
    wie warm ist es im Wohnzimmer: ClimateGetTemperature Heizung
    schließ die Haustür ab: TurnOn Haustür
    entsperre die Haustür: TurnOff Haustür
    öffne das Garagentor: TurnOn Garagentor
    mach das Garagentor zu: TurnOff Garagentor
    fahr das Rollo im Schlafzimmer runter: TurnOff Schlafzimmer Rollo
    ist die Haustür abgeschlossen: GetState Haustür
    ist der Wasserkocher noch an: GetState Wasserkocher
    wie spät ist es: GetCurrentTime
    stell einen Timer auf zehn Minuten: StartTimer minutes=10
    Timer abbrechen: CancelTimer
    pausiere den Fernseher: MediaPause Fernseher
    mach den Fernseher aus und schließ die Haustür ab: TurnOff Fernseher; TurnOn Haustür
    schalte die Stehlampe an und den Wasserkocher aus: TurnOn Stehlampe; TurnOff Wasserkocher
    mach die Stehlampe an nein die Flurlampe: TurnOn Flurlampe
    mach das Licht nicht aus: null
    schalte alle Lichter aus außer im Büro: null
    mach das Licht um 21 Uhr aus: null
    schalte morgen die Kaffeemaschine ein: null
    mach das Licht heute immer aus: null
    stell die Heizung um zwei Grad höher: null
    schalte die Küche aus: null
    schalte die Haustür aus: null
    schalte das Garagentor ein: null
    die Haustür ist auf: null
    öffne die Tür: null
    er hat das Garagentor aufgemacht: null
    ich habe gestern das Licht ausgemacht: null
    das Licht ist an: null
    schalte das Aquarium ein: null
    aus: null
    wer ist Bundeskanzler: null
