# The lines of Who Did It? that have recordings. Each is shown while it is said.
# The race opens as a call starts, so the pet comes first: nobody has to read to be in time.
# A call is one sentence, because Piper garbles a word that stands alone.
voice-cat = Cat, did you do it?
voice-fish = Fish, did you do it?
voice-hamster = Hamster, did you do it?
voice-parrot = Parrot, did you do it?
voice-rabbit = Rabbit, did you do it?
voice-turtle = Turtle, did you do it?
voice-crime-living-room = Oh dear! There is poop in the living room. Whose pet was it?
voice-crime-kitchen = Oh dear! There is poop on the kitchen floor. Whose pet was it?
voice-crime-jacket = Oh no! There is pee on the jacket. Whose pet was it?
voice-crime-car = Oh dear! Somebody let out a fart in the car. Whose pet was it?
voice-crime-cake = Oh no! Somebody ate the birthday cake. Whose pet was it?
voice-crime-vase = Oh dear! Somebody broke the vase. Whose pet was it?
voice-crime-sofa = Oh no! Somebody scratched the sofa. Whose pet was it?
voice-crime-sock = Oh dear! Somebody chewed up a sock. Whose pet was it?
voice-crime-mud = Oh no! There is mud all over the bed. Whose pet was it?
voice-crime-paper = Oh dear! Somebody stole the toilet paper. Whose pet was it?
voice-youngest = Who is the youngest? Press your buzzer!
voice-chant-cat = It wasn’t my cat!
voice-chant-fish = It wasn’t my fish!
voice-chant-hamster = It wasn’t my hamster!
voice-chant-parrot = It wasn’t my parrot!
voice-chant-rabbit = It wasn’t my rabbit!
voice-chant-turtle = It wasn’t my turtle!
