# How the public lists become wordsheets' blocked words. These choices are model-labelled.
#
#   add:  words that the public lists lack
#   drop: everyday words and obscure spellings that they include
#
# `offensive` is the narrow English list. Each word stands for its dictionary inflections too,
# except those under `innocent`; a `root` stands for every dictionary word that contains it.

offensive:
  roots: fuck shit cunt nigger masturbat whore bitch blowjob cocksuck dickhead asshole arsehole
    porno orgasm ejaculat pedophil paedophil pederast sodomi goddam nymphoman prostitut
  words: anal anilingus anus arse ass badass bastard bestiality bimbo bollock bollocks bondage boner
    boob brothel bugger buggery chink clit clitoral clitoris cock coitus condom coolie coon copulate
    copulation crap crappy cum cunnilingus cybersex dago dammit damn darkie darky dick dildo
    dominatrix douche dyke erotic erotica erotically eroticism fag faggot fagot fart fellatio fetish
    fornicate fornication frigging gangbang golliwog gook homo homoerotic honkie honky hooker horny
    hussy incest incestuous jackass jap jism jizz kike kinky kraut lesbo milf molest molestation
    mong mulatto necrophilia negress negro negroid nigga niggaz nookie nooky nympho orgiastic orgy
    paedo paki pedo penile penis perv pervert pimp piss poof poofter porn prick pube pussy quim rape
    rapist redskin retard schlong scrotum semen sex sexpot sexy shag skank slut sluttish slutty
    smartass smut smutty sodomy spastic spaz spic spunk squaw striptease tit titty tosser tranny
    turd twat vagina vaginal vibrator vulva wank wetback wog wop yid
  innocent: assess assessed cocked cocker cocking dicker dickers dickies pricked pricking pricker
    prickers spiced spices spicing spicer titer titers titter titters cumin shagged booby boobed
    mishit mishits mishitting shitake shitakes damning chinked chinking japed japes japing
    retarder retarders poofed monger mongers prickly pimply crapes crappies snigger sniggers
    sniggered sniggering

en:
  add: bloody bum butthole crud die dork douche drat dweeb fanny fat feck freak gay gimp hate heck
    hell hitler hoe jerk kill knob lesbian minge minger naked nazi nonce poo poop prat pube sod
    spaz stfu thot ugly wee willy bellend bonk fck fuk fap nob slag wedgie snot booger
  drop: abid abuse addict addicts alla armo babe banging bareback beanbag beanbags blacks boonies
    bule bung chug chugs chunky clansman clansmen clanswoman clanswomen cockfight cocky cracker demon
    devil dike dipstick dix domination dope drug ero escort evl flange floo fruitcake foursome gable
    gables geez geezer geni gipp gob god gora greaser greasers groe gross gub gubs guinea guineas
    hapa hore hori hork ike ikes ikey ikwe interracial jeez jig jigger jiggers jigs kink kumquat kwa
    lactate lebo limey limy liquor looser mafia mams mick moky munt niggle niggled niggles niggling
    nip nook nuke nymph oral orga paddy pansies pansy payo peck pegging penetration piker pistol
    pixie pixy pohm pom poms pric protestant pud pudd puss pussycat radical radicals rere ribbed
    rigger scat scissoring screw septic shav shrimping skeet skwa skwe slaughter slave smack snatch
    snowballing sooty spade spades spit sqeh squa stringer stroking swallow taff tang tinker tinkers
    tinkle tnt tramp trap triplex trots uck undressing vibr wab welfare wetb whacker whit whites whiz
    whop xkwe xtc yank yanks

# `latin: no` leaves out a list's transliterations, which cannot occur in that script's grids.
ar:
  add: زبر طيز خرا خرة كلب حمار غبي شرموط منيوك زانية عاهر بول
  drop: لعق لحس فرج مبادل حلمة
cy:
  add: cachu cach cont coc ffwc ffwcio pidyn piso twll twat rhech hwren putain diawl uffern bastad
    twpsyn ffycin
de:
  add: scheiße scheisse kack furz pups popo pisse fotzen idiot depp doof blöd nazi hitler spast
    schwul sau sex titte wichser
  drop: mufti rosette fratze lümmel
el:
  add: μαλάκας μαλάκα πούστης πουτάνα σκατά σκατό γαμώ γαμήσι μουνί πούτσα πούτσος κώλος αρχίδι
    βυζί καριόλα χέζω κλανιά βλάκας σεξ πορνό
es:
  add: puto joder jode teta tetas polla pene verga cagar caga mear pija chocho zorra tonto tonta
    ano culos pito chingar chinga
  drop: martillo trio asno maciza bollera concha heroína
fr:
  add: cul con conne pipi caca prout nique niquer pute bite zizi pédé sexe nazi pet fdp ntm
  drop: folle meuf jouir gerbe gerber
he:
  add: זונה זין כוס חרא תחת שרמוטה מניאק בןזונה זיון לזיין קקי פיפי סקס הומו מפגר נאצי אידיוט
hi:
  latin: "no"
  add: चूत चूतिया लंड लौड़ा गांड गांडू भोसड़ा मादरचोद बहनचोद चोद रंडी हरामी कमीना कुतिया टट्टी साला झांट
it:
  add: cazzo culo merda figa cacca tette stronzo troia scemo sesso
  drop: battere cadavere palle pesce pisello regina sega spagnola tirare topa uccello vacca
nl:
  add: kut lul poep pis kak hoer tiet kanker sukkel seks reet
  drop: aso balen beurt naaien nicht paal pot zuigen wippen
pl:
  add: kupa seks cycki pedał dupy szmata idiota
  drop: jajko jajco dmuchać
pt:
  add: puta merda bosta cocô xixi peido bunda foda porra sexo
  drop: aranha cerveja comer burro frango saco pau torneira amador
ru:
  latin: "no"
  add: хер сука бля пизда пидор ебал дура дурак лох жид попа кака моча чмо урод шлюха
  drop: бугор голый хрен фига хапать
tr:
  add: bok göt sik amk piç çiş salak aptal seks
uk:
  add: хуй хер пизда бля блядь сука курва срака дупа гівно лайно їбати підор шльондра мудак дурень
    жид лох секс
