# Model-written lists, laid out as different teachers keep them. `sheets` is what each one means.
# One marked `doubted` may be read otherwise, if that gets a warning.
y2 autumn.txt:
  text: "Oak Class Spellings\nAutumn 2\n\nTest on Friday 14th November\n\nbadge\nedge\nbridge\ndodge\nfudge\n\nThank you for your support!\nMiss Patel\n"
  sheets: ["badge; edge; bridge; dodge; fudge"]
grade3.txt:
  text: "Spelling List #7\nLong O\n1) boat\n2) coach\n3) float\n4) grow\n5) shown\n6) throw\nBonus:\n7) tomorrow\n8) approach\n"
  sheets: ["boat; coach; float; grow; shown; throw; tomorrow; approach"]
science.txt:
  text: "Cells - key vocabulary\n\nnucleus - controls the cell\ncytoplasm - where reactions happen\ncell membrane - lets things in and out\nvacuole - holds sap\ncell wall - gives support\n"
  sheets: ["nucleus; cytoplasm; cell membrane; vacuole; cell wall"]
quizlet.txt:
  text: "la pomme\tapple\nla poire\tpear\nle raisin\tgrape\nla fraise\tstrawberry\nl'ananas\tpineapple\n"
  sheets: ["la pomme; la poire; le raisin; la fraise; l'ananas"]
  language: "fr"
groups.txt:
  text: "RED GROUP\ncat\nhat\nmat\nsat\n\nBLUE GROUP\nchat\nthat\nflat\nsplat\n\nGREEN GROUP\ncatch\nmatch\nscratch\nthatch\n"
  sheets: ["cat; hat; mat; sat", "chat; that; flat; splat", "catch; match; scratch; thatch"]
email.txt:
  text: "Hi Sam,\n\nHere are next week's words:\n\nscience, scene, scent, crescent, fascinate, muscle\n\nCould you print 30 copies?\n\nBest,\nJo\n"
  sheets: ["science; scene; scent; crescent; fascinate; muscle"]
term.csv:
  text: "Wk,Focus,Word 1,Word 2,Word 3,Word 4\n1,ai,rain,wait,train,paid\n2,oi,oil,join,coin,soil\n3,ay,day,play,say,way\n"
  sheets: ["rain; wait; train; paid", "oil; join; coin; soil", "day; play; say; way"]
export.csv:
  text: "id,english,spanish,created\n101,house,casa,2024-01-03\n102,door,puerta,2024-01-03\n103,window,ventana,2024-01-04\n104,roof,tejado,2024-01-05\n"
  sheets: ["casa; puerta; ventana; tejado"]
  language: "es"
geog.csv:
  text: "Rivers glossary,\n,\nTerm,Definition\nsource,Where a river begins\nmouth,Where it meets the sea\nmeander,\"A bend, often wide\"\ntributary,A smaller river that joins\n"
  sheets: ["source; mouth; meander; tributary"]
blog.html:
  text: "<!DOCTYPE html><html><head><title>Class 3</title></head><body><div class=menu><ul><li><a href=/>Home</a></li><li><a href=/a>About us</a></li><li><a href=/c>Contact</a></li></ul></div><h1>Class 3 blog</h1><p>Posted on 3 March 2025</p><h2>This week's spellings</h2><p>measure<br>treasure<br>pleasure<br>enclosure</p><p>Have a lovely weekend.</p></body></html>"
  sheets: ["measure; treasure; pleasure; enclosure"]
site.html:
  text: "<html><body><h2>Second Grade Lists</h2><table><tr><th>List 1</th><th>List 2</th></tr><tr><td>back</td><td>best</td></tr><tr><td>glad</td><td>nest</td></tr><tr><td>plant</td><td>spent</td></tr></table><p>&copy; 2023 Spelling Corner</p></body></html>"
  sheets: ["back; glad; plant", "best; nest; spent"]
notes.md:
  text: "# Egyptians\n\nWords for the display:\n\n* pharaoh\n* pyramid\n* River Nile\n* papyrus\n* Tutankhamun\n* canopic jar\n\n_Add more after the museum trip_\n"
  sheets: ["pharaoh; pyramid; River Nile; papyrus; Tutankhamun; canopic jar"]
caps.txt:
  text: "HALLOWEEN WORD SEARCH\n\nGHOST\nWITCH\nPUMPKIN\nTRICK OR TREAT\nBAT\nHAUNTED HOUSE\nSPIDER\n"
  sheets: ["GHOST; WITCH; PUMPKIN; TRICK OR TREAT; BAT; HAUNTED HOUSE; SPIDER"]
countries.txt:
  text: "France\nGermany\nUnited Kingdom\nSpain\nCzech Republic\nItaly\nBosnia and Herzegovina\n"
  sheets: ["France; Germany; United Kingdom; Spain; Czech Republic; Italy; Bosnia and Herzegovina"]
deutsch.txt:
  text: "Lernwörter Klasse 2\n\nder Baum\ndie Blume\nwachsen\ngrün\ndas Blatt\nblühen\n"
  sheets: ["der Baum; die Blume; wachsen; grün; das Blatt; blühen"]
  language: "de"
dictee.txt:
  text: "Mots de la semaine 12\nune maison – un jardin – une fleur – toujours – beaucoup – dans\n"
  sheets: ["une maison; un jardin; une fleur; toujours; beaucoup; dans"]
  language: "fr"
sent.txt:
  text: "1. because   I was late because of the bus.\n2. people   Many people came.\n3. water   Drink some water.\n4. again   Try it again.\n"
  sheets: ["because; people; water; again"]
contr.txt:
  text: "Contractions\ncan't\ndidn't\nI'll\nit's\ncouldn't\nthey're\n"
  sheets: ["can't; didn't; I'll; it's; couldn't; they're"]
pasted.txt:
  text: "Week 5 Spellings   w/c 6.10.25\nThis week we are adding -ing to words ending in e.\nhiking   shining   making   baking\nriding   smiling   hoping   joking\n"
  sheets: ["hiking; shining; making; baking; riding; smiling; hoping; joking"]
homoph.txt:
  text: "Homophones\n\nthere / their\nhere / hear\nsee / sea\nbare / bear\n"
  sheets: ["there; their; here; hear; see; sea; bare; bear"]
qa.txt:
  text: "What is the capital of France? Paris\nWhich planet is red? Mars\nWhat do bees make? Honey\nWhat is frozen water called? Ice\n"
  sheets: ["Paris; Mars; Honey; Ice"]
sight.txt:
  text: "Dolch Pre-Primer\na, and, away, big, blue, can\n\nDolch Primer\nall, am, are, at, ate, be\n\nDolch First Grade\nafter, again, an, any, as, ask\n"
  sheets: ["a; and; away; big; blue; can", "all; am; are; at; ate; be", "after; again; an; any; as; ask"]
esl.txt:
  text: "Unit 4 Food\nbread 面包\nrice 米饭\nnoodles 面条\ngreen tea 绿茶\n"
  sheets: ["bread; rice; noodles; green tea"]
forms.csv:
  text: "Timestamp,Your name,Word you want to learn\n03/02/2025 09:14,Ava,dinosaur\n03/02/2025 09:15,Ben,volcano\n03/02/2025 09:17,Cara,astronaut\n03/02/2025 09:20,Dev,skeleton\n"
  sheets: ["dinosaur; volcano; astronaut; skeleton"]
irreg.csv:
  text: "Infinitive;Past simple;Past participle\ngo;went;gone\nsee;saw;seen\ntake;took;taken\nwrite;wrote;written\n"
  sheets: ["go; see; take; write", "went; saw; took; wrote", "gone; seen; taken; written"]
stars.txt:
  text: "*** WEEK 1 ***\nship\nshop\nfish\n-----------\n*** WEEK 2 ***\nchip\nchop\nmuch\n"
  sheets: ["ship; shop; fish", "chip; chop; much"]
brackets.txt:
  text: "Music words\ntempo (how fast it goes)\npitch (how high or low)\nrhythm (the pattern of beats)\ndynamics (how loud or soft)\n"
  sheets: ["tempo (how fast it goes); pitch (how high or low); rhythm (the pattern of beats); dynamics (how loud or soft)"]
cymraeg.txt:
  text: "Geiriau'r wythnos\n\nci = dog\ncath = cat\nceffyl = horse\nbuwch = cow\n\nDiolch!\n"
  sheets: ["ci; cath; ceffyl; buwch"]
  language: "cy"
hw.txt:
  text: "Homework - set 12th January, due 17th January\n\nMaths: 6 times table\n\nSpellings:\nknock\nknow\nknee\ngnat\ngnaw\n\nReading: 10 minutes a day\n"
  sheets: ["knock; know; knee; gnat; gnaw"]
mrsb.txt:
  text: "Mrs. Baker's 2nd Grade\nUnit 3 Week 2\n\nBasic\n1. bath\n2. thin\n3. with\n4. them\nReview\n5. chop\n6. rich\nChallenge\n7. thunder\n8. nothing\n"
  sheets: ["bath; thin; with; them; chop; rich; thunder; nothing"]
history.txt:
  text: "TUDORS KEY TERMS\nMonarch: a king or queen\nHeir: next in line to the throne\nReformation: the split from the Catholic Church\nArmada: a fleet of Spanish ships\nTreason: betraying your country\n"
  sheets: ["Monarch; Heir; Reformation; Armada; Treason"]
anki.txt:
  text: "#separator:tab\n#html:true\nder Tisch\ttable\tfurniture\nder Stuhl\tchair\tfurniture\ndas Bett\tbed\tfurniture\ndie Lampe\tlamp\tfurniture\n"
  sheets: ["der Tisch; der Stuhl; das Bett; die Lampe"]
  language: "de"
phase.txt:
  text: "Phase 2\nI, no, go, to, the, into\nPhase 3\nhe, she, we, me, be, was\nPhase 4\nsaid, have, like, so, do, some\n"
  sheets: ["I; no; go; to; the; into", "he; she; we; me; be; was", "said; have; like; so; do; some"]
whatsapp.txt:
  text: "Spellings this week 😊\n\n• caught\n• naughty\n• daughter\n• taught\n\nGood luck everyone!! ⭐\n"
  sheets: ["caught; naughty; daughter; taught"]
scheme.csv:
  text: "Year,Term,Week,Objective,Spellings\n3,Autumn 1,1,Words with ou,\"mouth, around, sprout\"\n3,Autumn 1,2,Words with y,\"gym, myth, lyric\"\n3,Autumn 1,3,Words ending sure,\"measure, treasure, leisure\"\n"
  sheets: ["mouth; around; sprout", "gym; myth; lyric", "measure; treasure; leisure"]
kahoot.csv:
  text: "Question,Answer\nA baby cat,kitten\nA baby dog,puppy\nA baby sheep,lamb\nA baby cow,calf\n"
  sheets: ["kitten; puppy; lamb; calf"]
it.csv:
  text: "Italiano;Inglese\nlunedì;Monday\nmartedì;Tuesday\nmercoledì;Wednesday\ngiovedì;Thursday\n"
  sheets: ["lunedì; martedì; mercoledì; giovedì"]
  language: "it"
freq.csv:
  text: "rank,word,count\n1,the,5400\n2,of,3100\n3,and,2900\n4,to,2500\n5,in,1800\n"
  sheets: ["the; of; and; to; in"]
dl.html:
  text: "<html><body><nav><a>Home</a></nav><main><h1>Poetry terms</h1><dl><dt>simile</dt><dd>Comparing with like or as</dd><dt>stanza</dt><dd>A group of lines</dd><dt>rhyme</dt><dd>Matching end sounds</dd></dl></main><footer>All rights reserved</footer></body></html>"
  sheets: ["simile; stanza; rhyme"]
gdoc.html:
  text: "<html><head><style>.c1{font-weight:700}</style></head><body><p class=c1><span>Space words</span></p><p><span></span></p><ol><li><span>orbit</span></li><li><span>comet</span></li><li><span>solar system</span></li><li><span>galaxy</span></li></ol></body></html>"
  sheets: ["orbit; comet; solar system; galaxy"]
ai.md:
  text: "Sure! Here is a list of 5 spelling words for Year 4:\n\n1. **Believe** – to think something is true\n2. **Calendar** – a chart of days\n3. **Island** – land with water all round\n4. **Library** – a place for books\n5. **Surprise** – something unexpected\n\nLet me know if you would like more!\n"
  sheets: ["Believe; Calendar; Island; Library; Surprise"]
todo.md:
  text: "## To learn\n- [ ] whistle\n- [x] castle\n- [ ] listen\n- [ ] fasten\n"
  sheets: ["whistle; castle; listen; fasten"]
xmas.txt:
  text: "Christmas\nSanta Claus\nreindeer\nsleigh\nNorth Pole\npresents\nmince pie\ntinsel\nRudolph\n"
  sheets: ["Christmas; Santa Claus; reindeer; sleigh; North Pole; presents; mince pie; tinsel; Rudolph"]
phrasal.txt:
  text: "Phrasal verbs B1\n\ngive up\nlook after\nput up with\nrun out of\nget on\nlook forward to\n"
  sheets: ["give up; look after; put up with; run out of; get on; look forward to"]
es.txt:
  text: "Tema 2: La familia\nmadre, padre, hermano\nhermana, abuelo, abuela\n"
  sheets: ["madre; padre; hermano; hermana; abuelo; abuela"]
  language: "es"
ru.txt:
  text: "Словарные слова\n\nворона\nсорока\nкорова\nмолоко\nсобака\n"
  sheets: ["ворона; сорока; корова; молоко; собака"]
  language: "ru"
sums.txt:
  text: "Adding -ed\nhop + ed = hopped\nclap + ed = clapped\nskip + ed = skipped\ngrin + ed = grinned\n"
  sheets: ["hopped; clapped; skipped; grinned"]
dict.txt:
  text: "Word: ancient\nMeaning: very old\nSentence: We saw an ancient coin.\n\nWord: fragile\nMeaning: easily broken\nSentence: The vase is fragile.\n\nWord: swift\nMeaning: very fast\nSentence: She took a swift look.\n"
  sheets: ["ancient; fragile; swift"]
months.txt:
  text: "January\nFebruary\nMarch\nApril\nMay\nJune\nMonday\nTuesday\n"
  sheets: ["January; February; March; April; May; June; Monday; Tuesday"]
sounds.txt:
  text: "ee: tree, green, sheep, feet\nea: leaf, beach, dream, team\ney: key, monkey, valley, honey\n"
  sheets: ["tree; green; sheep; feet", "leaf; beach; dream; team", "key; monkey; valley; honey"]
indent.txt:
  text: "Autumn\n    Week 1\n        off\n        well\n        miss\n    Week 2\n        bank\n        think\n        honk\n"
  sheets: ["off; well; miss", "bank; think; honk"]
dbl.txt:
  text: "Our topic words\n\nhabitat\n\npredator\n\nprey\n\nfood chain\n\ncamouflage\n"
  sheets: ["habitat; predator; prey; food chain; camouflage"]
inline.txt:
  text: "Spelling words for 10/14: 1. float 2. toast 3. groan 4. throat 5. coast\n"
  sheets: ["float; toast; groan; throat; coast"]
elements.txt:
  text: "H - hydrogen\nHe - helium\nLi - lithium\nC - carbon\nO - oxygen\n"
  sheets: ["hydrogen; helium; lithium; carbon; oxygen"]
nl.txt:
  text: "Woordpakket 8\n\n1 de trein\n2 het plein\n3 klein\n4 de geit\n5 de reis\n\nVeel succes!\n"
  sheets: ["de trein; het plein; klein; de geit; de reis"]
  language: "nl"
semi.txt:
  text: "Maths vocabulary (Y6): numerator; denominator; equivalent; simplify; mixed number; improper fraction\n"
  sheets: ["numerator; denominator; equivalent; simplify; mixed number; improper fraction"]
a1.txt:
  text: "Willow Class – Spring 1, Week 3\nOur sound this week is 'igh'\n\nhigh\nnight\nlight\nbright\nright\n\nTricky words: said, were\n"
  sheets: ["high; night; light; bright; right; said; were"]
a2.txt:
  text: "SPELLING WORDS\nOctober 6-10\n\n1.  snack\n2.  fast\n3.  crept\n4.  spill\n5.  flock\n\nTest Friday!\n"
  sheets: ["snack; fast; crept; spill; flock"]
a3.txt:
  text: "Business studies unit 1\nrevenue = money coming in from sales\nprofit = revenue minus costs\nfixed costs = costs that do not change\nbreak even = no profit and no loss\n"
  sheets: ["revenue; profit; fixed costs; break even"]
a4.txt:
  text: "perro,dog\ngato,cat\npájaro,bird\ncaballo,horse\nconejo,rabbit\n"
  sheets: ["perro; gato; pájaro; caballo; conejo"]
  language: "es"
a5.txt:
  text: "Foxes\nplay\nday\nstay\n\nOwls\nplayed\nstayed\nsprayed\n\nOtters\ndisplayed\ndelayed\nportrayed\n"
  sheets: ["play; day; stay", "played; stayed; sprayed", "displayed; delayed; portrayed"]
a6.txt:
  text: "From: office@school.example\nSubject: Y5 spellings\n\ndoubt\nisland\nlamb\nsolemn\nthistle\n\nSent from my iPhone\n"
  sheets: ["doubt; island; lamb; solemn; thistle"]
a7.csv:
  text: "Lesson,Word,Definition,Example\nL1,arid,Very dry,The desert is arid.\nL1,humid,Damp and warm,It was a humid day.\nL2,frigid,Very cold,The sea was frigid.\nL2,balmy,Pleasantly warm,A balmy night.\n"
  sheets: ["arid; humid", "frigid; balmy"]
a8.csv:
  text: "Spelling list term 2,,\nweek 1,week 2,week 3\nsail,boil,loud\nmail,coil,cloud\ntail,,proud\n"
  sheets: ["sail; mail; tail", "boil; coil", "loud; cloud; proud"]
a9.csv:
  text: "Vocabulary Word,Part of Speech,Synonym\nbrave,adjective,bold\nshout,verb,yell\npath,noun,track\nquickly,adverb,fast\n"
  sheets: ["brave; shout; path; quickly"]
a10.tsv:
  text: "γάτα\tgata\tcat\nσκύλος\tskylos\tdog\nπουλί\tpouli\tbird\nψάρι\tpsari\tfish\n"
  sheets: ["γάτα; σκύλος; πουλί; ψάρι"]
  language: "el"
a23.html:
  text: "<html><body><header><h1>Greenfield Primary</h1></header><article><h2>Year 1</h2><h3>Week 1</h3><ul><li>have</li><li>live</li><li>give</li></ul><h3>Week 2</h3><ul><li>cats</li><li>dogs</li><li>rocks</li></ul></article></body></html>"
  sheets: ["have; live; give", "cats; dogs; rocks"]
a24.html:
  text: "<html><body><p><b>Word wall</b></p><table border=1><tr><td>Word<td>What it means<tr><td>evaporate<td>turn into a gas<tr><td>condense<td>turn into a liquid<tr><td>freeze<td>turn into a solid</table></body></html>"
  sheets: ["evaporate; condense; freeze"]
a25.md:
  text: "Spelling\n========\n\nSet A\n-----\nbake, take, wake\n\nSet B\n-----\nbaking, taking, waking\n"
  sheets: ["bake; take; wake", "baking; taking; waking"]
a26.md:
  text: "| # | Word | Syllables |\n|---|---|---|\n| 1 | basket | bas-ket |\n| 2 | rabbit | rab-bit |\n| 3 | napkin | nap-kin |\n"
  sheets: ["basket; rabbit; napkin"]
a27.txt:
  text: "Mercury\nVenus\nEarth\nMars\nJupiter\nSaturn\nasteroid belt\nthe Sun\n"
  sheets: ["Mercury; Venus; Earth; Mars; Jupiter; Saturn; asteroid belt; the Sun"]
a28.txt:
  text: "Idioms\n\nbreak a leg - good luck\nonce in a blue moon - very rarely\nhit the sack - go to bed\ncost an arm and a leg - be very expensive\n"
  sheets: ["break a leg; once in a blue moon; hit the sack; cost an arm and a leg"]
a29.txt:
  text: "Słówka na poniedziałek:\nżaba\nrzeka\ngóra\nchmura\nkrzesło\n"
  sheets: ["żaba; rzeka; góra; chmura; krzesło"]
  language: "pl"
a30.txt:
  text: "كلمات الأسبوع\n\nكتاب\nقلم\nمدرسة\nباب\n"
  sheets: ["كتاب; قلم; مدرسة; باب"]
  language: "ar"
a31.txt:
  text: "a) thumb\nb) climb\nc) crumb\nd) comb\ne) limb\n(all have a silent b)\n"
  sheets: ["thumb; climb; crumb; comb; limb"]
  doubted: true
a32.txt:
  text: "Opposites\nhot - cold\nbig - small\nfast - slow\nwet - dry\n"
  sheets: ["hot; big; fast; wet"]
a33.txt:
  text: "y3 wk 4\nforgetting\nbeginning\npreferred\ngardening\nlimited\n"
  sheets: ["forgetting; beginning; preferred; gardening; limited"]
a34.txt:
  text: "Numbers\none 1\ntwo 2\nthree 3\nfour 4\nfive 5\n"
  sheets: ["one; two; three; four; five"]
  doubted: true
a35.txt:
  text: "Week 1 (ai): rain, pain, wait\nWeek 2 (ee): see, tree, week\nWeek 3 (oa): coat, road, goat\n"
  sheets: ["rain; pain; wait", "see; tree; week", "coat; road; goat"]
a36.txt:
  text: "photosynthesis\nHow plants make food from light.\nchlorophyll\nThe green colour in leaves.\nstomata\nTiny holes under a leaf.\n"
  sheets: ["photosynthesis; chlorophyll; stomata"]
a37.txt:
  text: "\"apple\", \"banana\", \"cherry\", \"grape\",\n\"lemon\", \"mango\"\n"
  sheets: ["apple; banana; cherry; grape; lemon; mango"]
a38.txt:
  text: "Ideas for Friday's word search\n- football\n- netball\n- table tennis\n- swimming\n- rugby\nmaybe add cricket??\n"
  sheets: ["football; netball; table tennis; swimming; rugby"]
a39.txt:
  text: "Stage 4 List 11\nSpelling rule: The suffix -ation is added to verbs to form nouns.\ninformation\nadoration\nsensation\npreparation\n"
  sheets: ["information; adoration; sensation; preparation"]
a40.txt:
  text: "big\tbigger\tbiggest\nsad\tsadder\tsaddest\nhot\thotter\thottest\n"
  sheets: ["big; bigger; biggest; sad; sadder; saddest; hot; hotter; hottest"]
b1.txt:
  text: "Class 5 spellings to learn for 21st March\n\nobservant\nobservance\nhesitant\nhesitancy\ntolerant\n\nRemember: use look, cover, write, check.\n"
  sheets: ["observant; observance; hesitant; hesitancy; tolerant"]
b2.txt:
  text: "Module 4, Week 1\nShort u\n1. up\n2. bug\n3. mud\n4. nut\nHigh-Frequency Words\n5. good\n6. under\n"
  sheets: ["up; bug; mud; nut; good; under"]
b3.txt:
  text: "RE keywords\n\nPilgrimage – a journey to a holy place\nMosque – where Muslims worship\nTorah – the Jewish holy scroll\nParable – a story with a lesson\n"
  sheets: ["Pilgrimage; Mosque; Torah; Parable"]
b4.txt:
  text: "aufstehen;to get up\nfrühstücken;to have breakfast\nsich anziehen;to get dressed\nfernsehen;to watch TV\n"
  sheets: ["aufstehen; frühstücken; sich anziehen; fernsehen"]
  language: "de"
b5.txt:
  text: "Nouns:\ncastle\nknight\ndragon\n\nVerbs:\ngallop\nrescue\nescape\n\nAdjectives:\nbrave\nfierce\ngloomy\n"
  sheets: ["castle; knight; dragon", "gallop; rescue; escape", "brave; fierce; gloomy"]
b6.txt:
  text: "www.spellingfun.example/lists/42\n\nchief\nfield\nshield\nthief\nbelief\n\nCopyright 2021. All rights reserved.\n"
  sheets: ["chief; field; shield; thief; belief"]
b7.csv:
  text: "Unit,Target word,Kid-friendly meaning,Picture\n1,enormous,very big,\n1,tiny,very small,\n2,drenched,very wet,\n2,parched,very dry,\n"
  sheets: ["enormous; tiny", "drenched; parched"]
b8.csv:
  text: "Monday,Tuesday,Wednesday\ncat,bed,pig\nman,ten,sit\ntap,leg,lip\n"
  sheets: ["cat; man; tap", "bed; ten; leg", "pig; sit; lip"]
b9.csv:
  text: "word,phonemes,decodable\nship,3,TRUE\nchop,3,TRUE\nthe,2,FALSE\nring,3,TRUE\n"
  sheets: ["ship; chop; the; ring"]
b10.tsv:
  text: "Front\tBack\nobrigado\tthank you\nbom dia\tgood morning\ntchau\tbye\npor favor\tplease\n"
  sheets: ["obrigado; bom dia; tchau; por favor"]
  language: "pt"
b23.html:
  text: "<!doctype html><html><body><div id=nav><a>Lists</a> | <a>Games</a></div><h1>Ocean words</h1><ul class=words><li><a href=/w/coral>coral</a></li><li><a href=/w/tide>tide</a></li><li><a href=/w/reef>reef</a></li><li><a href=/w/kelp>kelp</a></li></ul><p>Share this list</p></body></html>"
  sheets: ["coral; tide; reef; kelp"]
b24.html:
  text: "<html><body><table><tr><td colspan=2><b>Computing vocabulary</b></td></tr><tr><td>algorithm</td><td>A set of steps</td></tr><tr><td>debug</td><td>Find and fix mistakes</td></tr><tr><td>loop</td><td>Steps that repeat</td></tr></table></body></html>"
  sheets: ["algorithm; debug; loop"]
b25.md:
  text: "# Latin roots\n\n### port (carry)\n- transport\n- portable\n- export\n\n### spect (look)\n- inspect\n- spectator\n- respect\n"
  sheets: ["transport; portable; export", "inspect; spectator; respect"]
b26.md:
  text: "**Week 2**\n\ngiant, gem, magic, giraffe, energy\n\n> Tip: g is soft before e, i and y.\n"
  sheets: ["giant; gem; magic; giraffe; energy"]
b27.txt:
  text: "Romeo\nJuliet\nMercutio\nFriar Laurence\nTybalt\nVerona\npoison\nbalcony\n"
  sheets: ["Romeo; Juliet; Mercutio; Friar Laurence; Tybalt; Verona; poison; balcony"]
b28.txt:
  text: "Classroom language\nCan I go to the toilet?\nI don't understand.\nHow do you spell it?\nCan you repeat that?\n"
  sheets: ["Can I go to the toilet?; I don't understand.; How do you spell it?; Can you repeat that?"]
b29.txt:
  text: "Bu haftanın kelimeleri\n\nkalem\nçanta\nöğretmen\nsınıf\nkitap\n"
  sheets: ["kalem; çanta; öğretmen; sınıf; kitap"]
  language: "tr"
b30.txt:
  text: "पाठ 3\nकमल\nनमक\nसड़क\nबतख\n"
  sheets: ["कमल; नमक; सड़क; बतख"]
  language: "hi"
b31.txt:
  text: "Spellings\n1 - listen\n2 - often\n3 - soften\n4 - whistle\nTotal: /4\n"
  sheets: ["listen; often; soften; whistle"]
b32.txt:
  text: "Irregular plurals\nchild > children\nmouse > mice\nfoot > feet\ntooth > teeth\n"
  sheets: ["child; mouse; foot; tooth"]
b33.txt:
  text: "lovely slowly quickly\nsafely bravely kindly\nloudly softly neatly\n"
  sheets: ["lovely; slowly; quickly; safely; bravely; kindly; loudly; softly; neatly"]
b34.txt:
  text: "Week beginning 4th November\nThis week's words all have the suffix -ness.\nkindness\nsadness\ndarkness\n\nWeek beginning 11th November\nThis week's words all have the suffix -ment.\npayment\nenjoyment\nmovement\n"
  sheets: ["kindness; sadness; darkness", "payment; enjoyment; movement"]
b35.txt:
  text: "A\nant\napple\narrow\nB\nball\nbear\nboat\nC\ncake\ncar\ncow\n"
  sheets: ["ant; apple; arrow", "ball; bear; boat", "cake; car; cow"]
b36.txt:
  text: "timid (adj) shy and nervous\nscurry (v) run with small steps\nburrow (n) a hole an animal lives in\nnibble (v) take small bites\n"
  sheets: ["timid (adj); scurry (v); burrow (n); nibble (v)"]
b37.txt:
  text: "Shapes, Year 1\n\ncircle\nsquare\ntriangle\n3D shape\ncube\n"
  sheets: ["circle; square; triangle; 3D shape; cube"]
b38.txt:
  text: "Words Jamie got wrong:\nbecause x2\nfriend\nwhich\nthought\n"
  sheets: ["because; friend; which; thought"]
  doubted: true
b39.txt:
  text: "List 14 - Compound words\n\nfootball\tplayground\nfarmyard\tbedroom\nblackberry\tsunshine\nrainbow\n"
  sheets: ["football; playground; farmyard; bedroom; blackberry; sunshine; rainbow"]
b40.txt:
  text: "Theme: Minibeasts\nWords: ladybird, beetle, woodlouse, centipede, earwig\n"
  sheets: ["ladybird; beetle; woodlouse; centipede; earwig"]
c1.txt:
  text: "Year 1 Spellings\nWeek 6: split digraph i-e\n\nfive\nride\nlike\ntime\nside\n\nWe will test these on Thursday.\n"
  sheets: ["five; ride; like; time; side"]
c2.txt:
  text: "Name:\nDate:\n\nList 22\n1. unhappy\n2. unlock\n3. redo\n4. rewrite\n5. preview\n"
  sheets: ["unhappy; unlock; redo; rewrite; preview"]
c3.txt:
  text: "Electricity\n\ncircuit: a complete loop\nconductor: lets current through\ninsulator: stops current\nswitch: opens or closes a loop\nbattery: pushes the current\n"
  sheets: ["circuit; conductor; insulator; switch; battery"]
c4.txt:
  text: "Unité 2 - En ville\nla gare = the station\nle marché = the market\nla piscine = the pool\nl'église = the church\n"
  sheets: ["la gare; le marché; la piscine; l'église"]
  language: "fr"
c5.txt:
  text: "Easy\ndog, cat, pig, hen\nMedium\nhorse, sheep, goose, mouse\nHard\ndonkey, chicken, turkey, rabbit\n"
  sheets: ["dog; cat; pig; hen", "horse; sheep; goose; mouse", "donkey; chicken; turkey; rabbit"]
c6.txt:
  text: "autumn\nleaves\nconker\nharvest festival\nacorn\nbonfire\nHalloween\nsquirrel\n"
  sheets: ["autumn; leaves; conker; harvest festival; acorn; bonfire; Halloween; squirrel"]
c7.csv:
  text: "Week,Rule,Word,Sentence\n1,Double the consonant,running,I am running late.\n1,Double the consonant,hopped,The frog hopped.\n2,Drop the e,making,We are making tea.\n2,Drop the e,hoped,She hoped to win.\n"
  sheets: ["running; hopped", "making; hoped"]
c8.csv:
  text: "hibernate,To sleep through the winter\nmigrate,To move with the seasons\nnocturnal,Awake at night\nadapt,To change to suit a place\n"
  sheets: ["hibernate; migrate; nocturnal; adapt"]
c9.csv:
  text: "List name,Word\nSilent letters,knife\nSilent letters,lamb\nSilent letters,sign\nSoft c,city\nSoft c,ice\nSoft c,race\n"
  sheets: ["knife; lamb; sign", "city; ice; race"]
c10.csv:
  text: "Deutsch,Englisch,Beispiel\nder Regen,rain,Der Regen ist kalt.\ndie Sonne,sun,Die Sonne scheint.\nder Wind,wind,Der Wind weht.\n"
  sheets: ["der Regen; die Sonne; der Wind"]
  language: "de"
c23.html:
  text: "<html><body><h1>Year 3 news</h1><p>It was great to see so many of you at the fair.</p><p><strong>Spellings:</strong> heard, heart, height, history, imagine</p></body></html>"
  sheets: ["heard; heart; height; history; imagine"]
c24.html:
  text: "<html><body><h2>Fry words 1-10</h2><div class=grid><div>the</div><div>of</div><div>and</div><div>a</div><div>to</div><div>in</div></div><script>var x=1</script></body></html>"
  sheets: ["the; of; and; a; to; in"]
c25.md:
  text: "---\ntitle: spellings\n---\n# Term 1\n## Week 1\n1. chef\n2. machine\n3. chalet\n## Week 2\n1. league\n2. tongue\n3. antique\n"
  sheets: ["chef; machine; chalet", "league; tongue; antique"]
c26.md:
  text: "Fractions\n\n- **half**: one of two equal parts\n- **quarter**: one of four equal parts\n- **whole**: all of the parts\n"
  sheets: ["half; quarter; whole"]
c27.txt:
  text: "Rivers of the world\nNile\nAmazon\nThames\nGanges\nDanube\nMississippi\n"
  sheets: ["Nile; Amazon; Thames; Ganges; Danube; Mississippi"]
c28.txt:
  text: "un-\nundo\nunfair\nunkind\n\ndis-\ndislike\ndisagree\ndisappear\n"
  sheets: ["undo; unfair; unkind", "dislike; disagree; disappear"]
c29.txt:
  text: "Parole con GLI\n\nfamiglia\nfoglia\nconiglio\nmaglia\n"
  sheets: ["famiglia; foglia; coniglio; maglia"]
  language: "it"
c30.txt:
  text: "מילים להכתבה:\nבית\nילד\nספר\nשמש\n"
  sheets: ["בית; ילד; ספר; שמש"]
  language: "he"
c31.txt:
  text: "Spellings to learn (10 words)\n\nwhere   when   which   wheel   while\nwhite   whale   whisk   whip   what\n"
  sheets: ["where; when; which; wheel; while; white; whale; whisk; whip; what"]
c32.txt:
  text: "do not\tdon't\nis not\tisn't\nwe will\twe'll\nI have\tI've\n"
  sheets: ["don't; isn't; we'll; I've"]
c33.txt:
  text: "1.thief\n2.chief\n3.piece\n4.niece\n5.\n6.\n"
  sheets: ["thief; chief; piece; niece"]
c34.txt:
  text: "WEEK ONE\nBOIL\nSOIL\nJOIN\nWEEK TWO\nBOY\nTOY\nENJOY\n"
  sheets: ["BOIL; SOIL; JOIN", "BOY; TOY; ENJOY"]
c35.txt:
  text: "Hello all,\nSpellings for this week are below.\n\nkey\ndonkey\nchimney\nvalley\n\nMany thanks\nMr Hughes\n"
  sheets: ["key; donkey; chimney; valley"]
c36.txt:
  text: "PE vocabulary | dribble | pass | tackle | shoot | defend\n"
  sheets: ["dribble; pass; tackle; shoot; defend"]
  doubted: true
c37.txt:
  text: "Feelings\n😀 happy\n😢 sad\n😡 angry\n😴 tired\n"
  sheets: ["happy; sad; angry; tired"]
c38.txt:
  text: "cough [kɒf]\nthough [ðəʊ]\nplough [plaʊ]\nthrough [θruː]\n"
  sheets: ["cough [kɒf]; though [ðəʊ]; plough [plaʊ]; through [θruː]"]
c39.txt:
  text: "Chapter 1\nmansion - a very large house\nservant - a person paid to work in a home\nChapter 2\nmoor - wild open land\nrobin - a small brown bird\n"
  sheets: ["mansion; servant", "moor; robin"]
c40.txt:
  text: "Core words\nwould\ncould\nshould\nwho\n\nExtension words\nshoulder\nwhole\n"
  sheets: ["would; could; should; who", "shoulder; whole"]
d1.txt:
  text: "Sycamore Class\nSpring 2 Week 1\n\nwrist\nwreck\nwrinkle\nwriggle\nwrestle\n\nPlease return this sheet on Friday.\n"
  sheets: ["wrist; wreck; wrinkle; wriggle; wrestle"]
d2.txt:
  text: "3rd Grade Spelling - Unit 9\n1. bark   6. storm\n2. shorts   7. yard\n3. sharp   8. sport\n4. sore   9. carve\n5. hard   10. porch\n"
  sheets: ["bark; shorts; sharp; sore; hard; storm; yard; sport; carve; porch"]
d3.txt:
  text: "Human body\n\nheart - pumps blood\nlungs - take in air\nskull - protects the brain\nribs - protect the heart and lungs\nskin - covers the body\nspine - holds you up\n"
  sheets: ["heart; lungs; skull; ribs; skin; spine"]
d4.txt:
  text: "Vokabeln Unit 3\nkitchen\tdie Küche\ngarden\tder Garten\nstairs\tdie Treppe\nbedroom\tdas Schlafzimmer\n"
  sheets: ["kitchen; garden; stairs; bedroom"]
d5.txt:
  text: "Set 1: s, a, t, p\nSet 2: i, n, m, d\nSet 3: g, o, c, k\n"
  sheets: ["s; a; t; p", "i; n; m; d", "g; o; c; k"]
d6.txt:
  text: "Pirate words!\n\nparrot\nplank\ntreasure chest\nJolly Roger\ncutlass\nanchor\n"
  sheets: ["parrot; plank; treasure chest; Jolly Roger; cutlass; anchor"]
d7.csv:
  text: "Book,Page,Word,Meaning\nMatilda,4,doting,Very loving\nMatilda,7,nimble,Quick and light\nMatilda,9,gormless,Foolish\n"
  sheets: ["doting; nimble; gormless"]
d8.csv:
  text: "clue,answer\nOpposite of up,down\nColour of grass,green\nYou sleep in it,bed\nIt has a trunk,elephant\n"
  sheets: ["down; green; bed; elephant"]
d9.csv:
  text: "1,shake\n1,shine\n1,shade\n2,chase\n2,chime\n2,choke\n"
  sheets: ["shake; shine; shade", "chase; chime; choke"]
d10.csv:
  text: "Palabra;Sílabas;Frase\ncasa;2;Mi casa es grande.\npelota;3;La pelota es roja.\nsol;1;El sol brilla mucho.\n"
  sheets: ["casa; pelota; sol"]
  language: "es"
d23.html:
  text: "<html><head><meta charset=utf-8></head><body><h1>Spelling lists</h1><h2>Term 1</h2><p>brain, chain, snail, trail</p><h2>Term 2</h2><p>coach, toast, float, roast</p><hr><small>Last updated May 2024</small></body></html>"
  sheets: ["brain; chain; snail; trail", "coach; toast; float; roast"]
d24.html:
  text: "<html><body><h1>Art words</h1><p><b>hue</b> &ndash; a pure colour</p><p><b>tint</b> &ndash; a colour with white added</p><p><b>shade</b> &ndash; a colour with black added</p></body></html>"
  sheets: ["hue; tint; shade"]
d25.md:
  text: "# Greek myths\n\n| Name | Who they were |\n|---|---|\n| Zeus | King of the gods |\n| Medusa | Had snakes for hair |\n| Icarus | Flew too near the sun |\n"
  sheets: ["Zeus; Medusa; Icarus"]
d26.md:
  text: "Words\n- gnome\n- gnash\n- sign\n- design\n\nNotes\n- check the meanings first\n"
  sheets: ["gnome; gnash; sign; design"]
  doubted: true
d27.txt:
  text: "Australia\nkangaroo\nkoala\nwombat\nUluru\nSydney\noutback\n"
  sheets: ["Australia; kangaroo; koala; wombat; Uluru; Sydney; outback"]
d28.txt:
  text: "Spellings 14/11/25\nsolemn\nautumn\ncolumn\nhymn\n"
  sheets: ["solemn; autumn; column; hymn"]
d29.txt:
  text: "Ορθογραφία\n\nθάλασσα\nήλιος\nβουνό\nδέντρο\n"
  sheets: ["θάλασσα; ήλιος; βουνό; δέντρο"]
  language: "el"
d30.txt:
  text: "Dictée n°4 : le son [o]\nun bateau\nun château\nchaud\njaune\nune moto\n"
  sheets: ["un bateau; un château; chaud; jaune; une moto"]
  language: "fr"
d31.txt:
  text: "happy -> happier\nfunny -> funnier\ntidy -> tidier\nlucky -> luckier\n"
  sheets: ["happy; funny; tidy; lucky"]
d32.txt:
  text: "Table 1\nmum\ndad\nnan\nTable 2\nmother\nfather\nsister\n"
  sheets: ["mum; dad; nan", "mother; father; sister"]
d33.txt:
  text: "guard, guide, guess, guest, guitar, guilty.\n"
  sheets: ["guard; guide; guess; guest; guitar; guilty"]
d34.txt:
  text: "Unit 5 - Jobs\n\n1. nurse (n)\n2. pilot (n)\n3. earn (v)\n4. part-time (adj)\n"
  sheets: ["nurse (n); pilot (n); earn (v); part-time (adj)"]
d35.txt:
  text: "democracy\n  Rule by the people.\nelection\n  A time when people vote.\nlaw\n  A rule for everyone.\n"
  sheets: ["democracy; election; law"]
d36.txt:
  text: "* pumpkin\n* turkey\n* Pilgrims\n* Mayflower\n* feast\n* cranberry sauce\n"
  sheets: ["pumpkin; turkey; Pilgrims; Mayflower; feast; cranberry sauce"]
d37.txt:
  text: "Words to practise\n=================\nenough\nthrough\nthought\nbought\n"
  sheets: ["enough; through; thought; bought"]
d38.txt:
  text: "Reception tricky words (Phase 3)\nhe she we me be\nwas you they all are\n"
  sheets: ["he; she; we; me; be; was; you; they; all; are"]
  doubted: true
d39.txt:
  text: "Sept 8\nadd\negg\nodd\nSept 15\nbell\nhill\ndoll\n"
  sheets: ["add; egg; odd", "bell; hill; doll"]
d40.txt:
  text: "Prefix: re-\nMeaning: again\n\nreplay\nrefill\nrebuild\nreturn\n"
  sheets: ["replay; refill; rebuild; return"]
e1.txt:
  text: "Kestrels - words for the week of 3 June\n\ntelevision\ntreasure\nusual\nvision\nmeasure\n"
  sheets: ["television; treasure; usual; vision; measure"]
e2.txt:
  text: "Lesson 18 Spelling\n\nRegular list:\n1. tried\n2. carried\n3. studied\nChallenge list:\n1. multiplied\n2. occupied\n3. satisfied\n\nSign and return.\n"
  sheets: ["tried; carried; studied; multiplied; occupied; satisfied"]
e3.txt:
  text: "Economics A level\ninflation\ta general rise in prices\ndeflation\ta general fall in prices\nGDP\tthe value of all output\ntariff\ta tax on imports\n"
  sheets: ["inflation; deflation; GDP; tariff"]
e4.txt:
  text: "La comida\nel pan – bread\nla leche – milk\nel queso – cheese\nlos huevos – eggs\n"
  sheets: ["el pan; la leche; el queso; los huevos"]
  language: "es"
e5.txt:
  text: "Team Mars: was, saw, has, his\nTeam Venus: where, were, there, their\nTeam Pluto: whether, weather, whose, who's\n"
  sheets: ["was; saw; has; his", "where; were; there; their", "whether; weather; whose; who's"]
e6.txt:
  text: "fire engine\npolice car\nambulance\ntractor\ndouble decker bus\nvan\nhelicopter\n"
  sheets: ["fire engine; police car; ambulance; tractor; double decker bus; van; helicopter"]
e7.csv:
  text: "Grade,List,Word\n2,1,sad\n2,1,dig\n2,1,jam\n2,2,wet\n2,2,job\n2,2,hug\n"
  sheets: ["sad; dig; jam", "wet; job; hug"]
e8.csv:
  text: "Term,Definition,Image URL\nvertex,A corner of a shape,\nedge,Where two faces meet,\nface,A flat surface,\n"
  sheets: ["vertex; edge; face"]
e9.csv:
  text: "word1,word2,word3\nmoon,spoon,soon\nbook,look,cook\n"
  sheets: ["moon; spoon; soon; book; look; cook"]
e10.csv:
  text: "Mot;Nature;Définition\nforêt;nom;Lieu plein d'arbres\ncourir;verbe;Aller très vite\ncalme;adjectif;Sans aucun bruit\n"
  sheets: ["forêt; courir; calme"]
  language: "fr"
e23.html:
  text: "<html><body><div class='site-header'>Park Lane Juniors</div><h2>Spellings - 10 October</h2><ol><li>famous<li>various<li>poisonous<li>dangerous</ol><p>Download as <a href=x.pdf>PDF</a></p></body></html>"
  sheets: ["famous; various; poisonous; dangerous"]
e24.html:
  text: "<html><body><h1>German animals</h1><table><thead><tr><th>German</th><th>English</th></tr></thead><tbody><tr><td>der Hund</td><td>dog</td></tr><tr><td>die Maus</td><td>mouse</td></tr><tr><td>das Pferd</td><td>horse</td></tr></tbody></table></body></html>"
  sheets: ["der Hund; die Maus; das Pferd"]
  language: "de"
e25.md:
  text: "# Spelling bee\n\n## Easy\n\nhappy\ngarden\nwindow\n\n## Hard\n\nrhythm\nliaison\nmnemonic\n"
  sheets: ["happy; garden; window", "rhythm; liaison; mnemonic"]
e26.md:
  text: "1. *gleam* - to shine softly\n2. *trudge* - to walk with heavy steps\n3. *murky* - dark and dirty\n"
  sheets: ["gleam; trudge; murky"]
e27.txt:
  text: "US states\n\nTexas\nOhio\nNew York\nNorth Dakota\nUtah\nNew Mexico\n"
  sheets: ["Texas; Ohio; New York; North Dakota; Utah; New Mexico"]
e28.txt:
  text: "spellings week 2\nphone\nphoto\ndolphin\nelephant\n"
  sheets: ["phone; photo; dolphin; elephant"]
e29.txt:
  text: "Тиждень 3\nсонце\nнебо\nхмара\nдощ\n"
  sheets: ["сонце; небо; хмара; дощ"]
  language: "uk"
e30.txt:
  text: "Palavras com NH:\nninho, galinha, banho, sonho, vizinho\n"
  sheets: ["ninho; galinha; banho; sonho; vizinho"]
  language: "pt"
e31.txt:
  text: "Possessive apostrophes\n\nthe girl's\nthe child's\nthe man's\nRavi's\n"
  sheets: ["the girl's; the child's; the man's; Ravi's"]
e32.txt:
  text: "#1 bridge\n#2 badge\n#3 hedge\n#4 lodge\n"
  sheets: ["bridge; badge; hedge; lodge"]
e33.txt:
  text: "Maths words\nadd, plus, total\nsubtract, minus\nmultiply, times, product\ndivide, share\n"
  sheets: ["add; plus; total; subtract; minus; multiply; times; product; divide; share"]
e34.txt:
  text: "BLACK HISTORY MONTH\n\nRosa Parks\nMary Seacole\nequality\nfreedom\nWindrush\ncivil rights\n"
  sheets: ["Rosa Parks; Mary Seacole; equality; freedom; Windrush; civil rights"]
e35.txt:
  text: "Q: A baby horse\nA: foal\nQ: A baby goat\nA: kid\nQ: A baby swan\nA: cygnet\n"
  sheets: ["foal; kid; cygnet"]
e36.txt:
  text: "This week: adding -es\n\nboxes\nwishes\nbenches\nkisses\n\nNext week: adding -ing\n"
  sheets: ["boxes; wishes; benches; kisses"]
e37.txt:
  text: "Words\n-----\nanswer\nsword\ntwo\n\n(3 words only this week as it is sports day)\n"
  sheets: ["answer; sword; two"]
e38.txt:
  text: "receive; deceive; ceiling;\nconceive; perceive; receipt\n"
  sheets: ["receive; deceive; ceiling; conceive; perceive; receipt"]
e39.txt:
  text: "Term 3, week 1\n☐ busy\n☐ money\n☐ sugar\n☐ eye\n"
  sheets: ["busy; money; sugar; eye"]
e40.txt:
  text: "Instruments\n\nStrings\nviolin\ncello\nharp\n\nBrass\ntrumpet\ntuba\ntrombone\n"
  sheets: ["violin; cello; harp", "trumpet; tuba; trombone"]
f1.txt:
  text: "Maple Class weekly spellings\nTested on Wednesday\n\ncoin\npoint\nspoil\nchoice\nvoice\n"
  sheets: ["coin; point; spoil; choice; voice"]
f2.txt:
  text: "Sort 14: Short and long a\n\n1. black\n2. camp\n3. blame\n4. scale\n5. brain\n6. paint\n"
  sheets: ["black; camp; blame; scale; brain; paint"]
f3.txt:
  text: "Drama keywords\nmime: acting without words\nmonologue: a speech by one actor\nprop: an object used on stage\ncue: a signal to begin\n\nLearn these before the exam.\n"
  sheets: ["mime; monologue; prop; cue"]
f4.txt:
  text: "de fiets - bicycle\nde auto - car\nde trein - train\nhet vliegtuig - plane\n"
  sheets: ["de fiets; de auto; de trein; het vliegtuig"]
  language: "nl"
f5.txt:
  text: "Bronze\nsun\nfun\nbun\n\nSilver\nsunny\nfunny\nbunny\n\nGold\nsunniest\nfunniest\nbunnies\n"
  sheets: ["sun; fun; bun", "sunny; funny; bunny", "sunniest; funniest; bunnies"]
f6.txt:
  text: "Easter, egg, bunny, hot cross bun, chick, daffodil, Good Friday\n"
  sheets: ["Easter; egg; bunny; hot cross bun; chick; daffodil; Good Friday"]
f7.csv:
  text: "Week,Pattern,Word 1,Word 2,Word 3,Challenge\n1,ear,near,dear,year,appear\n2,air,fair,hair,pair,repair\n"
  sheets: ["near; dear; year; appear", "fair; hair; pair; repair"]
f8.csv:
  text: "Word,Hint\nigloo,\"A house of snow, built in a dome\"\nwalrus,It has two tusks\niceberg,Most of it is under water\n"
  sheets: ["igloo; walrus; iceberg"]
f9.csv:
  text: "Spelling words,,\nnation,,\nmention,,\nposition,,\nsolution,,\n"
  sheets: ["nation; mention; position; solution"]
f10.csv:
  text: "en,fr\nhead,la tête\narm,le bras\nleg,la jambe\n"
  sheets: ["la tête; le bras; la jambe"]
  language: "fr"
f23.html:
  text: "<html><body><h1>Class 2</h1><h2>Phonics</h2><p>This week we are learning the sound <b>ph</b>.</p><ul><li>phone</li><li>graph</li><li>alphabet</li></ul></body></html>"
  sheets: ["phone; graph; alphabet"]
f24.html:
  text: "<html><body><table><caption>Week 7</caption><tr><td>1</td><td>music</td></tr><tr><td>2</td><td>unit</td></tr><tr><td>3</td><td>human</td></tr></table></body></html>"
  sheets: ["music; unit; human"]
f25.md:
  text: "# Word bank\n\n**Settings:** forest, cave, island, castle\n\n**Characters:** wizard, pirate, giant, queen\n"
  sheets: ["forest; cave; island; castle", "wizard; pirate; giant; queen"]
f26.md:
  text: "## Vocabulary\n\n| Word | Part of speech | Meaning |\n|:--|:--|:--|\n| **meek** | adjective | Quiet and gentle |\n| **ally** | noun | A friend in a fight |\n| **flee** | verb | To run away |\n"
  sheets: ["meek; ally; flee"]
f27.txt:
  text: "Ancient Greece\n\nAthens\nSparta\nOlympics\ndemocracy\nphilosopher\ntemple\n"
  sheets: ["Athens; Sparta; Olympics; democracy; philosopher; temple"]
f28.txt:
  text: "Wk 9 - silent letters\nlamb\nknight\nisland\n\nWk 10 - ough\nbought\nrough\nplough\n"
  sheets: ["lamb; knight; island", "bought; rough; plough"]
f29.txt:
  text: "Wörter mit ie\n\ndie Biene\ndie Wiese\nspielen\nlieb\nviel\n"
  sheets: ["die Biene; die Wiese; spielen; lieb; viel"]
  language: "de"
f30.txt:
  text: "Semaine 5\nle chat, le chien, la vache\nSemaine 6\nune pomme, une poire, un citron\n"
  sheets: ["le chat; le chien; la vache", "une pomme; une poire; un citron"]
  language: "fr"
f31.txt:
  text: "Hyphens\nco-operate\nre-enter\nco-own\nre-elect\n"
  sheets: ["co-operate; re-enter; co-own; re-elect"]
  doubted: true
f32.txt:
  text: "(1) angle\n(2) angel\n(3) desert\n(4) dessert\n"
  sheets: ["angle; angel; desert; dessert"]
f33.txt:
  text: "big = large\nsmall = tiny\nhappy = glad\nquick = fast\n"
  sheets: ["big; small; happy; quick"]
f34.txt:
  text: "SPELLINGS\nMR WHITE'S CLASS\n\nCOULD\nWOULD\nSHOULD\nWHO\nWHOLE\n"
  sheets: ["COULD; WOULD; SHOULD; WHO; WHOLE"]
f35.txt:
  text: "Use these words in your story:\n\nsuddenly\nmeanwhile\nlater that day\nwithout warning\nfinally\n"
  sheets: ["suddenly; meanwhile; later that day; without warning; finally"]
f36.txt:
  text: "lava\tHot melted rock\tThe lava flowed down.\nash\tGrey dust from a fire\tAsh covered the town.\nvent\tAn opening for gas\tSteam left the vent.\n"
  sheets: ["lava; ash; vent"]
f37.txt:
  text: "Friday 6th February\n\nanswer*\nappear\narrive*\nbreathe\n\n* = statutory word\n"
  sheets: ["answer; appear; arrive; breathe"]
  doubted: true
f38.txt:
  text: "one\ntwo\nthree\ntwenty-one\none hundred\na thousand\n"
  sheets: ["one; two; three; twenty-one; one hundred; a thousand"]
f39.txt:
  text: "Topic: Transport\n- car\n- bus\n- tram\nTopic: Food\n- rice\n- soup\n- bread\n"
  sheets: ["car; bus; tram", "rice; soup; bread"]
f40.txt:
  text: "Y6 SPaG terms\nsubject  object  active  passive\nsynonym  antonym  ellipsis  hyphen\n"
  sheets: ["subject; object; active; passive; synonym; antonym; ellipsis; hyphen"]
g1.txt:
  text: "Elm Class\nSpellings for 19th May\n\nquarter\nsquare\nsquirrel\nqueue\nquestion\n\nThanks, Mrs Ali\n"
  sheets: ["quarter; square; squirrel; queue; question"]
g2.txt:
  text: "Unit 21 Word List\nr-controlled vowels\n1. nurse\n2. shirt\n3. fern\n4. curl\n5. thirst\n"
  sheets: ["nurse; shirt; fern; curl; thirst"]
g3.txt:
  text: "Food tech\n\nsimmer = cook just below boiling\nwhisk = beat air into\ndice = cut into small cubes\nknead = work dough by hand\n"
  sheets: ["simmer; whisk; dice; knead"]
g4.txt:
  text: "il cane, the dog\nil gatto, the cat\nla mucca, the cow\nil topo, the mouse\n"
  sheets: ["il cane; il gatto; la mucca; il topo"]
  language: "it"
g5.txt:
  text: "Stars:\nit, is, in, if\nMoons:\nwill, with, wish, wing\nSuns:\nwhich, witch, whisk, whip\n"
  sheets: ["it; is; in; if", "will; with; wish; wing", "which; witch; whisk; whip"]
g6.txt:
  text: "Diwali\nlamp\nRama\nSita\nrangoli\nfireworks\nsweets\n"
  sheets: ["Diwali; lamp; Rama; Sita; rangoli; fireworks; sweets"]
g7.csv:
  text: "Half term,Week,Spelling,Tricky?\nAut 1,1,beige,no\nAut 1,1,reign,yes\nAut 1,2,obey,no\nAut 1,2,survey,no\n"
  sheets: ["beige; reign", "obey; survey"]
g8.csv:
  text: "Vocabulary,Definition\nLoyal,Always there for a friend\nHonest,Tells the truth\nPatient,Able to wait calmly\n"
  sheets: ["Loyal; Honest; Patient"]
g9.csv:
  text: "sand,hand,band\nsend,mend,bend\nwind,pond,fund\n"
  sheets: ["sand; hand; band; send; mend; bend; wind; pond; fund"]
g10.csv:
  text: "Polish;English\njabłko;apple\nchleb;bread\nmleko;milk\nser;cheese\n"
  sheets: ["jabłko; chleb; mleko; ser"]
  language: "pl"
g23.html:
  text: "<html><body><h1>Spellings</h1><p>Week 1: chair, stair, pair<br>Week 2: bear, pear, wear</p></body></html>"
  sheets: ["chair; stair; pair", "bear; pear; wear"]
g24.html:
  text: "<html><body><h1>Farm words</h1><ul><li><img src=a.png alt=''> tractor</li><li><img src=b.png> barn</li><li><img src=c.png> sheep dog</li><li>field</li></ul><aside>Related lists</aside></body></html>"
  sheets: ["tractor; barn; sheep dog; field"]
g25.md:
  text: "# Spring\n\n- Week 1\n  - dollar\n  - collar\n- Week 2\n  - doctor\n  - motor\n"
  sheets: ["dollar; collar", "doctor; motor"]
g26.md:
  text: "Spellings (Y3)\n\n1. actual\n2. centre\n3. decide\n\n---\n\nPrinted from the class page\n"
  sheets: ["actual; centre; decide"]
g27.txt:
  text: "Capital cities\n\nParis - France\nRome - Italy\nMadrid - Spain\nOslo - Norway\n"
  sheets: ["Paris; Rome; Madrid; Oslo"]
g28.txt:
  text: "wk3\nfluff\nbuzz\nkiss\nback\n"
  sheets: ["fluff; buzz; kiss; back"]
g29.txt:
  text: "Урок 5. Семья\nмама\nпапа\nбрат\nсестра\n"
  sheets: ["мама; папа; брат; сестра"]
  language: "ru"
g30.txt:
  text: "Dictado 7\n\n1- árbol\n2- lápiz\n3- cárcel\n4- azúcar\n"
  sheets: ["árbol; lápiz; cárcel; azúcar"]
  language: "es"
g31.txt:
  text: "Similes\nas brave as a lion\nas cold as ice\nas light as a feather\nas quiet as a mouse\n"
  sheets: ["as brave as a lion; as cold as ice; as light as a feather; as quiet as a mouse"]
  doubted: true
g32.txt:
  text: "Spelling words:\ncaptain,\ncertain,\ncurtain,\nmountain\n"
  sheets: ["captain; certain; curtain; mountain"]
g33.txt:
  text: "Times and dates\nyesterday\ntomorrow\nWednesday\nfortnight\no'clock\nFebruary\n"
  sheets: ["yesterday; tomorrow; Wednesday; fortnight; o'clock; February"]
g34.txt:
  text: "NAME ____________  DATE ________\n\nWINTER WORDS\n\nSNOW\nSLED\nMITTENS\nHOT COCOA\nICICLE\n"
  sheets: ["SNOW; SLED; MITTENS; HOT COCOA; ICICLE"]
g35.txt:
  text: "1. benevolent - kind\n2. candid - honest\n3. diligent - hard-working\n4. frugal - careful with money\n"
  sheets: ["benevolent; candid; diligent; frugal"]
g36.txt:
  text: "Our school values\n\nrespect\nkindness\ncourage\nhonesty\n\nSeptember 2025\n"
  sheets: ["respect; kindness; courage; honesty"]
g37.txt:
  text: "cried\ttried\tdried\tfried\tspied\n"
  sheets: ["cried; tried; dried; fried; spied"]
g38.txt:
  text: "Block 2 / Lesson 4\nRule: change y to i and add -es\nbabies\nladies\nparties\ncities\n"
  sheets: ["babies; ladies; parties; cities"]
g39.txt:
  text: "Spellings from Monday's lesson: island, aisle, debris\n"
  sheets: ["island; aisle; debris"]
g40.txt:
  text: "Review words\nagain\nany\nbeen\n\nNew words\nbuild\nbuilt\nbusy\n"
  sheets: ["again; any; been", "build; built; busy"]
h1.txt:
  text: "Year 3 - Beech\nSpellings to learn by Friday\n\nsubmarine\nsubheading\nsubmerge\nsubway\n"
  sheets: ["submarine; subheading; submerge; subway"]
h2.txt:
  text: "Week 27\nPattern words\n1. pause\n2. sauce\n3. crawl\n4. yawn\nSight words\n5. laugh\n6. draw\n"
  sheets: ["pause; sauce; crawl; yawn; laugh; draw"]
h3.txt:
  text: "Internet safety\n\npassword: a secret word for logging in\nprofile: a page about you\nscam: a trick to get your money\n"
  sheets: ["password; profile; scam"]
h4.txt:
  text: "Leçon 8\nrouge\tred\nbleu\tblue\nvert\tgreen\njaune\tyellow\n"
  sheets: ["rouge; bleu; vert; jaune"]
  language: "fr"
h5.txt:
  text: "Group 1\nlot, not, got\n\nGroup 2\nclock, frost, cross\n\nGroup 3\nbottom, problem, forgot\n"
  sheets: ["lot; not; got", "clock; frost; cross", "bottom; problem; forgot"]
h6.txt:
  text: "beach\nbucket and spade\nice cream\nsandcastle\nPunch and Judy\npier\nseagull\n"
  sheets: ["beach; bucket and spade; ice cream; sandcastle; Punch and Judy; pier; seagull"]
h7.csv:
  text: "Week No.,Focus,Words\n1,-ful,\"helpful, careful, joyful\"\n2,-less,\"hopeless, careless, endless\"\n"
  sheets: ["helpful; careful; joyful", "hopeless; careless; endless"]
h8.csv:
  text: "Keyword,Definition,Lesson\nvein,Carries blood to the heart,1\nartery,Carries blood from the heart,1\nplasma,The liquid part of blood,2\nplatelet,Helps blood to clot,2\n"
  sheets: ["vein; artery", "plasma; platelet"]
h9.csv:
  text: "words\nsplash\nspring\nstring\nscrape\n"
  sheets: ["splash; spring; string; scrape"]
h10.csv:
  text: "la cabeza,head\nel brazo,arm\nla pierna,leg\nel pie,foot\nla mano,hand\n"
  sheets: ["la cabeza; el brazo; la pierna; el pie; la mano"]
  language: "es"
h23.html:
  text: "<html><body><nav><ul><li>Home<li>Classes</ul></nav><h1>Puffins</h1><h2>Spellings for 5 December</h2><p>want, watch, wander, squash, quantity</p><footer>Our school</footer></body></html>"
  sheets: ["want; watch; wander; squash; quantity"]
h24.html:
  text: "<html><body><h2>Glossary</h2><ul><li><strong>fossil</strong>: the remains of a living thing in rock</li><li><strong>mineral</strong>: a natural solid</li><li><strong>soil</strong>: broken rock and dead plants</li></ul></body></html>"
  sheets: ["fossil; mineral; soil"]
h25.md:
  text: "# Week 12\n\nFocus: soft c\n\n- pencil\n- circus\n- fancy\n- prince\n"
  sheets: ["pencil; circus; fancy; prince"]
h26.md:
  text: "| Week | Words |\n|---|---|\n| 1 | day, say, may |\n| 2 | out, about, shout |\n"
  sheets: ["day; say; may", "out; about; shout"]
h27.txt:
  text: "Great Fire of London\n\nbakery\nPudding Lane\nSamuel Pepys\ndiary\nflames\nbucket\n"
  sheets: ["bakery; Pudding Lane; Samuel Pepys; diary; flames; bucket"]
h28.txt:
  text: "Test 4\nscent\nsent\ncent\nrain\nreign\nrein\n"
  sheets: ["scent; sent; cent; rain; reign; rein"]
h29.txt:
  text: "Wythnos 2\nllyfr\nysgol\nathro\ncadair\n"
  sheets: ["llyfr; ysgol; athro; cadair"]
  language: "cy"
h30.txt:
  text: "Mots à apprendre pour jeudi :\n- hier\n- demain\n- souvent\n- jamais\n"
  sheets: ["hier; demain; souvent; jamais"]
  language: "fr"
h31.txt:
  text: "Conjunctions\n\nbecause\nalthough\nwhile\nso that\nunless\n"
  sheets: ["because; although; while; so that; unless"]
h32.txt:
  text: "1\tmystery\n2\tsystem\n3\tsymbol\n4\tcrystal\n"
  sheets: ["mystery; system; symbol; crystal"]
h33.txt:
  text: "Past tense\nrun - ran\nswim - swam\nsing - sang\ndrink - drank\n"
  sheets: ["run; swim; sing; drink"]
h34.txt:
  text: "OCEAN ANIMALS\nwhale\nshark\nsea turtle\noctopus\njellyfish\n"
  sheets: ["whale; shark; sea turtle; octopus; jellyfish"]
h35.txt:
  text: "Good morning,\n\nThe spellings are: although, thought, through, enough\n\nHave a good weekend\n"
  sheets: ["although; thought; through; enough"]
h36.txt:
  text: "courageous\nShowing no fear.\n\noutrageous\nVery shocking indeed.\n\nspontaneous\nDone without a plan.\n"
  sheets: ["courageous; outrageous; spontaneous"]
h37.txt:
  text: "Spelling List 3.2\n\nsnow\ngrow\nblow\nshow\n\nBonus: rainbow\n"
  sheets: ["snow; grow; blow; show; rainbow"]
h38.txt:
  text: "Words with double letters\nletter, summer, dinner,\nrabbit, kitten, carrot\n"
  sheets: ["letter; summer; dinner; rabbit; kitten; carrot"]
h39.txt:
  text: "Mon 3 Nov\nbake\nmade\nsafe\n\nMon 10 Nov\nthese\ntheme\ncomplete\n"
  sheets: ["bake; made; safe", "these; theme; complete"]
h40.txt:
  text: "• Amber\n• Ruby\n• Emerald\n• Diamond\n• Sapphire\n"
  sheets: ["Amber; Ruby; Emerald; Diamond; Sapphire"]
i1.txt:
  text: "Swifts Class - Autumn 2\n\nThis week we are looking at words ending in -ture.\n\ncapture\nfuture\nmixture\nfurniture\n"
  sheets: ["capture; future; mixture; furniture"]
i2.txt:
  text: "Lesson 9\nBasic Words\n1. crown\n2. proud\n3. count\nReview Words\n4. boat\n5. snow\n"
  sheets: ["crown; proud; count; boat; snow"]
i3.txt:
  text: "Citizenship vocabulary\nballot - a way to vote in secret\ncouncil - people who run a town\njury - twelve people who decide a case\n"
  sheets: ["ballot; council; jury"]
i4.txt:
  text: "Hobbys\n\nschwimmen = to swim\nlesen = to read\nreiten = to ride\ntanzen = to dance\n"
  sheets: ["schwimmen; lesen; reiten; tanzen"]
  language: "de"
i5.txt:
  text: "Hedgehogs\nat\nan\nam\n\nSquirrels\nhand\nlamp\nflag\n"
  sheets: ["at; an; am", "hand; lamp; flag"]
i6.txt:
  text: "bonfire, sparkler, Guy Fawkes, rocket, Catherine wheel, gunpowder\n"
  sheets: ["bonfire; sparkler; Guy Fawkes; rocket; Catherine wheel; gunpowder"]
i7.csv:
  text: "Unit,Word,Sentence\nUnit 1,plain,I like plain toast.\nUnit 1,plane,The plane took off.\nUnit 2,peace,We want peace.\nUnit 2,piece,Have a piece of pie.\n"
  sheets: ["plain; plane", "peace; piece"]
i8.csv:
  text: "Answer,Clue\nMercury,Nearest to the Sun\nSaturn,Famous for its rings\nNeptune,Furthest from the Sun\n"
  sheets: ["Mercury; Saturn; Neptune"]
i9.csv:
  text: "List A,List B\nbath,bathe\nbreath,breathe\ncloth,clothe\n"
  sheets: ["bath; breath; cloth", "bathe; breathe; clothe"]
i10.tsv:
  text: "gracias\tthank you\nlo siento\tI am sorry\nde nada\tyou are welcome\nhasta luego\tsee you later\n"
  sheets: ["gracias; lo siento; de nada; hasta luego"]
  language: "es"
i23.html:
  text: "<html><body><h1>Fourth grade spelling</h1><h2>List 1</h2><ol><li>blade<li>gray<li>past</ol><h2>List 2</h2><ol><li>west<li>steep<li>member</ol></body></html>"
  sheets: ["blade; gray; past", "west; steep; member"]
i24.html:
  text: "<html><body><h1>Castles</h1><table><tr><th>Word</th><th>Meaning</th></tr><tr><td>moat</td><td>A ditch of water</td></tr><tr><td>keep</td><td>The strongest tower</td></tr><tr><td>turret</td><td>A small tower</td></tr></table><p>Back to top</p></body></html>"
  sheets: ["moat; keep; turret"]
i25.md:
  text: "# Spellings\n\n**Monday**\n\n- wheat\n- whale\n\n**Thursday**\n\n- phase\n- phrase\n"
  sheets: ["wheat; whale", "phase; phrase"]
i26.md:
  text: "## Chapter 4\n\n- *solemn*: very serious\n- *weary*: very tired\n- *brisk*: quick and lively\n"
  sheets: ["solemn; weary; brisk"]
i27.txt:
  text: "Continents and oceans\n\nAfrica\nEurope\nSouth America\nPacific\nAtlantic\nAntarctica\n"
  sheets: ["Africa; Europe; South America; Pacific; Atlantic; Antarctica"]
i28.txt:
  text: "Term 2 Week 8\nsleigh\nneigh\neighty\nweight\n"
  sheets: ["sleigh; neigh; eighty; weight"]
i29.txt:
  text: "Lekcja 4\npies\nkot\nkoń\nkrowa\n"
  sheets: ["pies; kot; koń; krowa"]
  language: "pl"
i30.txt:
  text: "Palabras con B y V\n\nbarco\nvaca\nbosque\nventana\nabuelo\n"
  sheets: ["barco; vaca; bosque; ventana; abuelo"]
  language: "es"
i31.txt:
  text: "Prepositions of place\n\nunder\nnext to\nin front of\nbehind\nbetween\n"
  sheets: ["under; next to; in front of; behind; between"]
i32.txt:
  text: "1) ghost\n2) ghastly\n3) spaghetti\n4) yoghurt\n\nScore ___/4\n"
  sheets: ["ghost; ghastly; spaghetti; yoghurt"]
i33.txt:
  text: "Animal homes\nbee - hive\nbird - nest\nfox - den\nrabbit - burrow\n"
  sheets: ["bee; bird; fox; rabbit"]
i34.txt:
  text: "SPRING WORD SEARCH\nTULIP\nRAIN\nNEST\nLAMB\nBLOSSOM\n"
  sheets: ["TULIP; RAIN; NEST; LAMB; BLOSSOM"]
i35.txt:
  text: "Dear parents and carers,\n\nPlease find this week's spellings below.\n\nlisten\nfasten\ncastle\nwhistle\n\nKind regards,\nMrs Evans\n"
  sheets: ["listen; fasten; castle; whistle"]
i36.txt:
  text: "fable\ta short story with a moral\nlegend\tan old story that may be true\nmyth\ta story about gods and heroes\n"
  sheets: ["fable; legend; myth"]
i37.txt:
  text: "Spellings (ea sound)\nbread\nhead\nready\ninstead\nChallenge words: breakfast, pleasant\n"
  sheets: ["bread; head; ready; instead; breakfast; pleasant"]
i38.txt:
  text: "Week 1: am, at, as\nWeek 2: in, it, is\nWeek 3: on, of, off\n"
  sheets: ["am; at; as", "in; it; is", "on; of; off"]
i39.txt:
  text: "Words we found hard\n\nbelieve\nweird\nseize\nprotein\n"
  sheets: ["believe; weird; seize; protein"]
i40.txt:
  text: "- Tuesday\n- Wednesday\n- Thursday\n- Saturday\n- weekend\n"
  sheets: ["Tuesday; Wednesday; Thursday; Saturday; weekend"]
j1.txt:
  text: "From: Helen Prosser <h.prosser@stmarys.example.sch.uk>\nSent: 09 January 2025 16:42\nTo: Year 3 Team\nSubject: spellings for next wk\n\nHi both,\n\nSorry these are late, I got stuck on gate duty. We're carrying on with -sure and -ture:\n\nmeasure\ntreasure\npleasure\nenclosure\ncreature\nfurniture\npicture\nnature\nadventure\nmixture\n\nCould one of you run off 32 copies before Monday?\n\nThanks,\nHelen\n\nSent from my iPhone\n"
  sheets: ["measure; treasure; pleasure; enclosure; creature; furniture; picture; nature; adventure; mixture"]
j2.txt:
  text: "Name: ______________________     Date: ____________\n\nMrs. Delgado's 2nd Grade\nUnit 3, Lesson 12: r-controlled vowels (or, ore)\n\n1. horn        7. shore\n2. story       8. short\n3. fork        9. born\n4. score      10. tore\n5. store      11. forget\n6. corn       12. for\n\nChallenge Words\n13. report\n14. force\n\nTest on Friday! Please practice 10 minutes each night.\n"
  sheets: ["horn; story; fork; score; store; corn; shore; short; born; tore; forget; for; report; force"]
j3.txt:
  text: "Y8 Chemistry - Separating mixtures\nKEY TERMS (learn for the end of topic test)\n\nSolute - the substance that dissolves in a liquid\nSolvent - the liquid that a substance dissolves in\nSolution - a mixture formed when a solute dissolves\nInsoluble - will not dissolve\nSaturated - when no more solid can dissolve at that temperature\nFiltration - separating an insoluble solid from a liquid\nResidue - the solid left behind in the filter paper\nDistillation - separating a liquid by evaporating it, then cooling\n   and collecting the vapour\nChromatography - a way to separate dyes, e.g. in ink\nPure substance - contains only one element or compound\n\nSee textbook pp. 74-81\n"
  sheets: ["Solute; Solvent; Solution; Insoluble; Saturated; Filtration; Residue; Distillation; Chromatography; Pure substance"]
j4.txt:
  text: "la boulangerie\tthe bakery\nla piscine\tthe swimming pool\nle marché\tthe market\nl'église\tthe church\nla gare\tthe train station\nle château\tthe castle\nla bibliothèque\tthe library\nl'hôtel de ville\tthe town hall\nle centre commercial\tthe shopping centre\nle musée\tthe museum\nla patinoire\tthe ice rink\nles magasins\tthe shops\n"
  sheets: ["la boulangerie; la piscine; le marché; l'église; la gare; le château; la bibliothèque; l'hôtel de ville; le centre commercial; le musée; la patinoire; les magasins"]
  language: "fr"
j5.txt:
  text: "Year 2 Spellings - Autumn 1\n\nWeek 1 (test 13th Sept) - dge and ge\nbadge, edge, bridge, dodge, fudge, age, huge, change\n\nWeek 2 (test 20th Sept) - soft c\nrace, ice, cell, city, fancy, space, circle, pencil\n\nWeek 3 (test 27th Sept) - kn and gn\nknock, know, knee, knife, knight, gnat, gnaw, gnome\n\nSpelling books need to be in school every Friday please.\n"
  sheets: ["badge; edge; bridge; dodge; fudge; age; huge; change", "race; ice; cell; city; fancy; space; circle; pencil", "knock; know; knee; knife; knight; gnat; gnaw; gnome"]
j6.txt:
  text: "words Eli missed in dictation this month\n\nbecause\nfriend\nWednesday\nenough\ntheir (keeps mixing up with there)\nbeautiful\ncaught\nlibrary\nFebruary\ndoesn't\npeople\n\ngo over these again after co-op on Thursday\n"
  sheets: ["because; friend; Wednesday; enough; their; beautiful; caught; library; February; doesn't; people"]
  doubted: true
j7.txt:
  text: "Intermediate B1 evening class\nLesson 14: Phrasal verbs for travel\n\n• check in: to register at a hotel or airport\n• set off: to start a journey\n• pick up: to collect someone by car\n• drop off: to take someone to a place and leave them there\n• take off: to leave the ground (planes)\n• break down: to stop working\n• get away: to have a short holiday\n• stop over: to stay somewhere for a night during a long trip\n• see off: to go to the station to say goodbye to someone\n• look around: to explore a place\n\nHomework: write 5 sentences about your last trip.\n"
  sheets: ["check in; set off; pick up; drop off; take off; break down; get away; stop over; see off; look around"]
j8.txt:
  text: "Dear Parents and Carers,\n\nWelcome back! We hope you all had a restful half term. This week in Kestrel Class we are looking at words with silent letters. The children will be tested on Thursday 7th November.\n\nThis week's words are: doubt, island, lamb, solemn, thistle, knight, autumn, wrestle, debt and muscle.\n\nA reminder that PE has moved to Tuesday, so please send in a named kit.\n\nKind regards,\nMr Okafor\nYear 5 Teacher\n"
  sheets: ["doubt; island; lamb; solemn; thistle; knight; autumn; wrestle; debt; muscle"]
j9.txt:
  text: "ENGLISH 9 - VOCABULARY\nTo Kill a Mockingbird, Chapters 1-4\n\n1. assuage (v.) – to make less severe; to ease\n2. taciturn (adj.) – tending to say very little\n3. malevolent (adj.) – wishing harm on others\n4. predilection (n.) – a preference or special liking\n5. indigenous (adj.) – native to a region\n6. vexation (n.) – the state of being annoyed\n7. contentious (adj.) – quick to argue\n8. diminutive (adj.) – very small\n9. auspicious (adj.) – showing signs of future success\n10. tyranny (n.) – cruel and unfair use of power\n11. quell (v.) – to put an end to\n12. evasion (n.) – the act of avoiding something\n\nQuiz: 10/18 (24 points)\n"
  sheets: ["assuage; taciturn; malevolent; predilection; indigenous; vexation; contentious; diminutive; auspicious; tyranny; quell; evasion"]
  doubted: true
j10.txt:
  text: "Phase 4 tricky words\r\n\r\nsaid  have  like  so\r\ndo  some  come  were\r\nthere  little  one  when\r\nout  what\r\n"
  sheets: ["said; have; like; so; do; some; come; were; there; little; one; when; out; what"]
j11.txt:
  text: "Español 1 - Sra. Whitman\nCapítulo 5: La familia\n\nel abuelo = grandfather\nla abuela = grandmother\nlos padres = parents\nel tío = uncle\nla tía = aunt\nel primo = cousin (male)\nla hermana = sister\nel hijo = son\nel bebé = baby\nel cumpleaños = birthday\nmayor = older\nmenor = younger\n\n*Accents count on the quiz!*\n"
  sheets: ["el abuelo; la abuela; los padres; el tío; la tía; el primo; la hermana; el hijo; el bebé; el cumpleaños; mayor; menor"]
  language: "es"
j12.txt:
  text: "P5 Spelling w/b 3.2.25\nSound of the week: ph\n\nRED GROUP\nphoto\nphone\ngraph\ndolphin\nnephew\ntrophy\norphan\nphonics\n\nBLUE GROUP\nalphabet\nelephant\nparagraph\nautograph\npharmacy\natmosphere\ngeography\nmicrophone\nphysical\ntriumph\n\nWrite each word 3 times in your jotter.\n"
  sheets: ["photo; phone; graph; dolphin; nephew; trophy; orphan; phonics", "alphabet; elephant; paragraph; autograph; pharmacy; atmosphere; geography; microphone; physical; triumph"]
j13.txt:
  text: "Spelling Test Script - Grade 4, List 17\nSay the word, read the sentence, say the word again.\n\n1) hopeful - I am hopeful that it will snow tomorrow.\n2) careless - One careless mistake cost us the game.\n3) kindness - Thank you for your kindness.\n4) movement - The cat saw a movement in the grass.\n5) endless - The car ride seemed endless.\n6) colorful - Maya painted a colorful mural.\n7) darkness - Owls hunt in the darkness.\n8) payment - Dad mailed the payment on Monday.\n9) restless - The class got restless before recess.\n10) peaceful - The lake is peaceful in the morning.\n\nBonus: government - We are learning about our state government.\n"
  sheets: ["hopeful; careless; kindness; movement; endless; colorful; darkness; payment; restless; peaceful; government"]
j14.txt:
  text: "Herbivore\nCarnivore\nOmnivore\nFood chain\nFood web\nProducer\nConsumer\nDecomposer\nPredator\nPrey \nHabitat\nEcosystem\nApex predator\nPopulation\n\n"
  sheets: ["Herbivore; Carnivore; Omnivore; Food chain; Food web; Producer; Consumer; Decomposer; Predator; Prey; Habitat; Ecosystem; Apex predator; Population"]
j15.txt:
  text: "Ms Tran posted a new assignment: Term 3 Week 6 Spelling\nDue 29 Aug\n\nMorning 4T! Our rule this week: when a word ends in a consonant + y, change the y to i and add -es.\n\n- babies\n- cities\n- parties\n- stories\n- puppies\n- berries\n- families\n- countries\n- libraries\n- batteries\n\nExtension words: opportunities, communities, discoveries\n\nDon't forget your Book Week costume on Wednesday 😊\n"
  sheets: ["babies; cities; parties; stories; puppies; berries; families; countries; libraries; batteries; opportunities; communities; discoveries"]
j16.txt:
  text: "GCSE GEOGRAPHY PAPER 1\nRivers glossary\n===============\n\nAbrasion\nRocks carried by the water wear away the bed and banks.\n\nAttrition\nRocks knock together and become smaller and rounder.\n\nConfluence\nThe point where two rivers meet.\n\nDischarge\nThe volume of water passing a point each second.\n\nEstuary\nThe tidal part of a river, where it meets the sea.\n\nFlood plain\nFlat land on either side of a river.\n\nHydraulic action\nThe force of water pushing air into cracks.\n\nMeander\nA bend in a river.\n\nOx-bow lake\nWhat is left when a bend is cut off.\n\nTributary\nA stream that joins a larger river.\n"
  sheets: ["Abrasion; Attrition; Confluence; Discharge; Estuary; Flood plain; Hydraulic action; Meander; Ox-bow lake; Tributary"]
j17.csv:
  text: "Term,Definition,Chapter\nlegislative,The branch that makes laws,4\nexecutive,\"The branch that carries out laws, led by the president\",4\njudicial,The branch that interprets laws,4\nveto,To reject a bill,4\namendment,A change to the Constitution,4\nratify,To formally approve,4\nfederalism,Power shared between national and state governments,4\npreamble,\"The introduction, beginning \"\"We the People\"\"\",4\nchecks and balances,Each branch can limit the others,4\nimpeach,To charge an official with wrongdoing,4\n"
  sheets: ["legislative; executive; judicial; veto; amendment; ratify; federalism; preamble; checks and balances; impeach"]
j18.tsv:
  text: "#separator:tab\n#html:false\n#tags column:3\nder Bleistift\tpencil\tY7 Schule\ndas Heft\texercise book\tY7 Schule\nder Kuli\tpen\tY7 Schule\ndas Lineal\truler\tY7 Schule\ndie Schere\tscissors\tY7 Schule\nder Radiergummi\trubber\tY7 Schule\ndas Wörterbuch\tdictionary\tY7 Schule\ndie Schultasche\tschool bag\tY7 Schule\nder Füller\tfountain pen\tY7 Schule\ndas Federmäppchen\tpencil case\tY7 Schule\n"
  sheets: ["der Bleistift; das Heft; der Kuli; das Lineal; die Schere; der Radiergummi; das Wörterbuch; die Schultasche; der Füller; das Federmäppchen"]
  language: "de"
j19.csv:
  text: "1st Grade Spelling - Quarter 2,,,\n,,,\n,Week 10 (sh),Week 11 (ch),Week 12 (th)\n1,ship,chin,this\n2,shop,chop,that\n3,fish,much,with\n4,wish,rich,bath\n5,shut,chat,thin\n6,dash,such,math\n7,shed,chip,them\n8,rush,lunch,path\n"
  sheets: ["ship; shop; fish; wish; shut; dash; shed; rush", "chin; chop; much; rich; chat; such; chip; lunch", "this; that; with; bath; thin; math; them; path"]
j20.csv:
  text: "﻿English;Deutsch;Page\r\nweather;Wetter;52\r\ncloudy;bewölkt;52\r\nfoggy;neblig;52\r\nthunderstorm;Gewitter;52\r\nlightning;Blitz;53\r\numbrella;Regenschirm;53\r\nforecast;Vorhersage;53\r\ndegree;Grad;53\r\nwet;nass, feucht;54\r\nrainbow;Regenbogen;54\r\nseason;Jahreszeit;54\r\n"
  sheets: ["weather; cloudy; foggy; thunderstorm; lightning; umbrella; forecast; degree; wet; rainbow; season"]
  doubted: true
j21.csv:
  text: "No.,Word,Dictation sentence\n1,accommodate,The hall can accommodate two hundred people.\n2,bargain,These trainers were a real bargain.\n3,cemetery,We walked past the old cemetery.\n4,desperate,\"After the race, I was desperate for a drink.\"\n5,embarrass,Please don't embarrass me.\n6,foreign,She collects foreign coins.\n7,guarantee,The kettle has a two-year guarantee.\n8,leisure,We swim at the leisure centre.\n9,nuisance,The wasps were a nuisance.\n10,queue,There was a long queue for lunch.\n11,rhythm,Clap along to the rhythm.\n12,yacht,The yacht sailed into the harbour.\n"
  sheets: ["accommodate; bargain; cemetery; desperate; embarrass; foreign; guarantee; leisure; nuisance; queue; rhythm; yacht"]
j22.csv:
  text: "\"tempo\",\"The speed of the music\"\n\"dynamics\",\"How loud or quiet the music is\"\n\"pitch\",\"How high or low a note is\"\n\"timbre\",\"The tone colour of an instrument\"\n\"texture\",\"How many layers of sound there are\"\n\"ostinato\",\"A short, repeated pattern\"\n\"crescendo\",\"Gradually getting louder\"\n\"staccato\",\"Short and detached\"\n\"legato\",\"Smoothly\"\n\"chord\",\"Two or more notes played together\"\n\"treble clef\",\"The sign used for higher notes\"\n"
  sheets: ["tempo; dynamics; pitch; timbre; texture; ostinato; crescendo; staccato; legato; chord; treble clef"]
j37.html:
  text: "<!DOCTYPE html>\n<html lang=\"en-GB\"><head><meta charset=\"utf-8\"><title>Otters Class Blog | Riverside Primary</title>\n<style>body{font-family:Arial,sans-serif} nav li{display:inline}</style></head>\n<body>\n<nav><ul><li><a href=\"/\">Home</a></li><li><a href=\"/about\">About Us</a></li><li><a href=\"/classes\">Classes</a></li><li><a href=\"/contact\">Contact</a></li></ul></nav>\n<main><article>\n<h1>This week&rsquo;s spellings</h1>\n<p class=\"meta\">Posted on 14 March by Miss Ahmed</p>\n<p>We have been learning to use apostrophes for missing letters. Please practise these at home:</p>\n<p>can't<br>didn't<br>hasn't<br>couldn't<br>it's<br>I'll<br>we're<br>they've<br>won't<br>you're</p>\n<p>Well done to everyone who got full marks last week!</p>\n</article></main>\n<footer><p>&copy; Riverside Primary School | <a href=\"/privacy\">Privacy</a></p></footer>\n</body></html>\n"
  sheets: ["can't; didn't; hasn't; couldn't; it's; I'll; we're; they've; won't; you're"]
j38.html:
  text: "<html><head><meta charset=\"utf-8\"><title>Physical Science: Waves Vocabulary</title></head>\n<body><div class=\"user_content\">\n<h2>Unit 5: Waves</h2>\n<p><span style=\"font-size:12pt\">Know these terms for the quiz on <strong>Tuesday</strong>.</span></p>\n<ol>\n<li><strong>Amplitude:</strong>&nbsp;the height of a wave from its rest position</li>\n<li><strong>Wavelength:</strong> the distance between two matching points on a wave</li>\n<li><strong>Frequency</strong>: the number of waves per second</li>\n<li><strong>Crest:</strong> the highest point of a wave</li>\n<li><strong>Trough:</strong> the lowest point of a wave</li>\n<li><strong>Medium:</strong> the material a wave travels through</li>\n<li><strong>Transverse wave:</strong> moves particles at right angles to its direction</li>\n<li><strong>Refraction:</strong> bending caused by a change in speed</li>\n<li><strong>Diffraction:</strong> spreading out around an edge or through a gap</li>\n<li><strong>Hertz:</strong> the unit of frequency (Hz)</li>\n</ol>\n<p>Questions? See Mr. Patel during advisory.</p>\n</div></body></html>\n"
  sheets: ["Amplitude; Wavelength; Frequency; Crest; Trough; Medium; Transverse wave; Refraction; Diffraction; Hertz"]
j39.md:
  text: "---\ntags: [homeschool, nature-study]\ncreated: 2025-04-07\n---\n\n# Pond study spelling words\n\nTaken from this week's read-aloud. Copywork Mon/Tue, oral quiz on Friday.\n\n- [x] tadpole\n- [x] dragonfly\n- [x] algae\n- [ ] lily pad\n- [ ] heron\n- [ ] minnow\n- [ ] cattail\n- [ ] ripple\n- [ ] turtle\n- [ ] gills\n\n## Bonus words\n\n- [ ] amphibian\n- [ ] metamorphosis\n"
  sheets: ["tadpole; dragonfly; algae; lily pad; heron; minnow; cattail; ripple; turtle; gills; amphibian; metamorphosis"]
j40.md:
  text: "# Year 9 Computing: keyword lists\n\nLow-stakes quiz at the start of each lesson.\n\n## Programming\n\n| Keyword | Meaning |\n|---|---|\n| **algorithm** | A set of steps to solve a problem |\n| **variable** | A named place to store a value |\n| **iteration** | Repeating instructions, e.g. with `for` |\n| **selection** | Choosing a path with `if` |\n| **string** | Text data |\n| **integer** | A whole number |\n| **Boolean** | True or False |\n| **syntax error** | A mistake in the rules of the language |\n\n## Networks\n\n| Keyword | Meaning |\n|---|---|\n| **router** | Sends data between networks |\n| **packet** | A small chunk of data |\n| **protocol** | Rules for communication |\n| **bandwidth** | How much data can be sent per second |\n| **server** | A computer that provides files or services |\n| **firewall** | Blocks unwanted traffic |\n| **IP address** | A number that identifies a device |\n| **encryption** | Scrambling data to keep it secret |\n"
  sheets: ["algorithm; variable; iteration; selection; string; integer; Boolean; syntax error", "router; packet; protocol; bandwidth; server; firewall; IP address; encryption"]
k1.txt:
  text: "Hedgehog Class spellings\nGiven out: Monday 13th January\nTest: Friday 17th January\n\nThis week we are learning that the j sound is spelt dge after a short vowel.\n\nbadge\nedge\nbridge\ndodge\nfudge\nhedge\njudge\nledge\n\nCommon exception words:\nbecause\nbehind\n\nPlease practise little and often!\n"
  sheets: ["badge; edge; bridge; dodge; fudge; hedge; judge; ledge; because; behind"]
k2.txt:
  text: "From: Dana Whitlock <dwhitlock@maplegrove.example.org>\nSent: Sunday, October 6, 2024 7:42 PM\nTo: Room 14 Families\nSubject: This week in third grade\n\nHi families,\n\nThank you to everyone who came along to the orchard! Picture day is Wednesday, and library books are due Thursday.\n\nOur spelling words this week are: bright, flight, tonight, might, sigh, child, behind, pie, tried, supply, reply, and July.\n\nThe test will be Friday morning as usual.\n\nHave a great week,\nMrs. Whitlock\n"
  sheets: ["bright; flight; tonight; might; sigh; child; behind; pie; tried; supply; reply; July"]
k3.txt:
  text: "Y8 Geography - Rivers key terms\n\nSource - where a river begins\nMouth - where a river meets the sea\nTributary - a smaller river that joins a larger one\nConfluence - the point where two rivers meet\nWatershed - the edge of a drainage basin\nMeander - a bend in a river\nOx-bow lake - a curved lake left when a bend is cut off\nFlood plain - flat land either side of a river\nErosion - wearing away of the bed and banks\nDeposition - when a river drops its load\n\nLearn for quiz next lesson (Thurs P3)\n"
  sheets: ["Source; Mouth; Tributary; Confluence; Watershed; Meander; Ox-bow lake; Flood plain; Erosion; Deposition"]
k4.txt:
  text: "el desayuno\tbreakfast\nel almuerzo\tlunch\nla cena\tdinner\nlos huevos\teggs\nel jamón\tham\nel pan tostado\ttoast\nla mantequilla\tbutter\nel plátano\tbanana\nlas fresas\tstrawberries\nel jugo de naranja\torange juice\nbeber\tto drink\ncompartir\tto share\ntener hambre\tto be hungry\nnunca\tnever\n"
  sheets: ["el desayuno; el almuerzo; la cena; los huevos; el jamón; el pan tostado; la mantequilla; el plátano; las fresas; el jugo de naranja; beber; compartir; tener hambre; nunca"]
  language: "es"
k5.txt:
  text: "3/4B Spelling Term 2\n\nWk 1 (oi/oy): point, voice, spoil, choice, enjoy, annoy, royal, voyage\nWk 2 (ou/ow): cloud, mouth, around, amount, crowd, towel, flower, allow\nWk 3 (air/are): chair, stairs, repair, dairy, share, square, beware, compare\nWk 4 - no spelling (camp)\nWk 5 (ear/eer): clear, beard, appear, weary, cheer, steer, career, pioneer\n"
  sheets: ["point; voice; spoil; choice; enjoy; annoy; royal; voyage", "cloud; mouth; around; amount; crowd; towel; flower; allow", "chair; stairs; repair; dairy; share; square; beware; compare", "clear; beard; appear; weary; cheer; steer; career; pioneer"]
k6.txt:
  text: "Name ______________________     Date ___________\n\nUnit 3 Lesson 12: Final -le\n\n1. little          7. middle\n2. candle          8. bubble\n3. purple          9. simple\n4. table          10. jungle\n5. handle         11. puzzle\n6. eagle          12. needle\n\nChallenge Words\n13. vehicle       14. obstacle\n\nParent signature ______________________\n"
  sheets: ["little; candle; purple; table; handle; eagle; middle; bubble; simple; jungle; puzzle; needle; vehicle; obstacle"]
k7.txt:
  text: "eli - words missed in dictation this month\n\nfriend\npeople\ndoes\nenough\nWednesday\ncaught\nthrough\nanswer\nisland\nbeautiful\n"
  sheets: ["friend; people; does; enough; Wednesday; caught; through; answer; island; beautiful"]
k8.txt:
  text: "Intermediate evening class, Tues 4 March\nVocabulary from today: work\n\napply for (v) = to ask formally for a job\ncolleague (n) = someone you work with\nsalary (n) = the money you earn each year\ndeadline (n) = the time by which work must be finished\nresign (v) = to say you are leaving your job\nreliable (adj) = able to be trusted\npart-time (adj) = for only some of the week\npromotion (n) = a move to a more important job\novertime (n) = extra hours\n\nHomework: workbook p. 42, ex. 1-3\n"
  sheets: ["apply for (v); colleague (n); salary (n); deadline (n); resign (v); reliable (adj); part-time (adj); promotion (n); overtime (n)"]
k9.txt:
  text: "Year 5 Spring 1 Week 2\nSilent letters\n\n1. doubt - I doubt it will snow today.\n2. island - We sailed to the island.\n3. lamb - The lamb followed its mother.\n4. solemn - He made a solemn promise.\n5. thistle - A thistle has prickly leaves.\n6. knight - The knight polished his armour.\n7. autumn - Leaves fall in autumn.\n8. wreckage - Divers searched the wreckage.\n9. muscle - She pulled a muscle in PE.\n10. foreign - Dad collects foreign coins.\n"
  sheets: ["doubt; island; lamb; solemn; thistle; knight; autumn; wreckage; muscle; foreign"]
k10.txt:
  text: "Spelling groups w/c 11th November\n\nRED GROUP\nship\nshop\nfish\nwish\nshed\ncash\nshell\nrush\n\nBLUE GROUP\nshape\nshine\nbrush\nsplash\nshout\nfresh\nsheep\nshark\n\nGREEN GROUP\nshadow\nshelter\nfinish\npolish\nshiver\nmushroom\nrubbish\nshoulder\n"
  sheets: ["ship; shop; fish; wish; shed; cash; shell; rush", "shape; shine; brush; splash; shout; fresh; sheep; shark", "shadow; shelter; finish; polish; shiver; mushroom; rubbish; shoulder"]
k11.txt:
  text: "The Outsiders, Chapters 1-3 Vocabulary\nMr. Alvarez / ELA 8\n\n1) madras: a light cotton fabric with a plaid pattern\n2) unfathomable: impossible to understand\n3) rivalry: ongoing competition between two people or groups\n4) incredulous: unwilling or unable to believe something\n5) nonchalantly: in a calm, unconcerned way\n6) gallant: brave and courteous\n7) aloof: distant; not friendly\n8) elite: the richest or most powerful members of a\n   group or society\n9) ornery: bad-tempered and stubborn\n10) resignedly: in a way that shows you accept something unpleasant\n\nQuiz on 9/27. Know the spelling AND the meaning.\n"
  sheets: ["madras; unfathomable; rivalry; incredulous; nonchalantly; gallant; aloof; elite; ornery; resignedly"]
k12.txt:
  text: "Kindergarten Sight Words - 2nd Nine Weeks\n\nand    the    see    like\ncan    you    go     we\nis     my     look   here\nsaid   play   come   for\n"
  sheets: ["and; the; see; like; can; you; go; we; is; my; look; here; said; play; come; for"]
k13.txt:
  text: "7F French - vocab test Monday\n\nMa famille\nmon père – my father\nma mère – my mother\nmon frère – my brother\nma sœur – my sister\nmes grands-parents – my grandparents\nmon oncle – my uncle\nma tante – my aunt\nmon beau-père – my stepfather\nma demi-sœur – my half-sister\nfils unique – only child (boy)\n\nDon't forget the accents!\n"
  sheets: ["mon père; ma mère; mon frère; ma sœur; mes grands-parents; mon oncle; ma tante; mon beau-père; ma demi-sœur; fils unique"]
  language: "fr"
k14.txt:
  text: "Hi Jo,\n\nHere are the Romans topic words for the wordsearch, if you get a chance before Thursday:\n\n  • emperor\n  • legion\n  • centurion\n  • aqueduct\n  • mosaic\n  • villa\n  • gladiator\n  • chariot\n  • Boudicca\n  • Hadrian's Wall\n  • amphitheatre\n\n30 copies please.\n\nThanks a million\nPriya\n\nSent from my iPhone\n"
  sheets: ["emperor; legion; centurion; aqueduct; mosaic; villa; gladiator; chariot; Boudicca; Hadrian's Wall; amphitheatre"]
k15.txt:
  text: "can't, didn't, hasn't, couldn't, it's, I'll, we're, they've, won't, you're\r\n"
  sheets: ["can't; didn't; hasn't; couldn't; it's; I'll; we're; they've; won't; you're"]
k16.txt:
  text: "Chapter 4 Key Terms: Plate Tectonics\n\ncrust\nThe thin, rocky outer layer of Earth.\n\nmantle\nThe thick layer of hot rock beneath the surface layer.\n\nmagma\nMolten rock below the ground.\n\nfault\nA break in rock along which movement happens.\n\nsubduction\nThe process in which one plate sinks under another.\n\nPangaea\nThe supercontinent that broke apart 200 million years ago.\n\nrift valley\nA deep trough formed where two plates move apart.\n\nepicenter\nThe point on the surface directly above an earthquake's focus.\n"
  sheets: ["crust; mantle; magma; fault; subduction; Pangaea; rift valley; epicenter"]
k17.csv:
  text: "Term,Definition,Chapter\nscarcity,\"Having unlimited wants, but limited resources\",1\nopportunity cost,The next best choice that is given up,1\nsupply,The amount producers will sell at a price,1\ndemand,The amount consumers will buy at a price,1\nentrepreneur,A person who starts a business,1\ncapital,\"Tools, machines and buildings used in production\",1\nincentive,Something that motivates a choice,1\nprofit,Revenue minus costs,1\nlabor,Human effort used to make goods,1\n"
  sheets: ["scarcity; opportunity cost; supply; demand; entrepreneur; capital; incentive; profit; labor"]
k18.csv:
  text: "Week 1,Week 2,Week 3\ndislike,misbehave,rewrite\ndisagree,mislead,return\ndisappear,misspell,refresh\ndishonest,mistake,reappear\ndisobey,misplace,rebuild\ndiscover,misread,replay\ndisconnect,misuse,recycle\ndisappoint,mishear,redecorate\ndistrust,,review\n"
  sheets: ["dislike; disagree; disappear; dishonest; disobey; discover; disconnect; disappoint; distrust", "misbehave; mislead; misspell; mistake; misplace; misread; misuse; mishear", "rewrite; return; refresh; reappear; rebuild; replay; recycle; redecorate; review"]
k19.tsv:
  text: "#separator:tab\n#html:false\n#tags column:3\nder Bahnhof\ttrain station\tstadt\ndie Kirche\tchurch\tstadt\ndas Rathaus\ttown hall\tstadt\ndie Bäckerei\tbakery\tstadt\ndas Schwimmbad\tswimming pool\tstadt\nder Marktplatz\tmarket square\tstadt\ndie Brücke\tbridge\tstadt\ndas Kino\tcinema\tstadt\ndie Straße\tstreet\tstadt\ndas Schloss\tcastle\tstadt\n"
  sheets: ["der Bahnhof; die Kirche; das Rathaus; die Bäckerei; das Schwimmbad; der Marktplatz; die Brücke; das Kino; die Straße; das Schloss"]
  language: "de"
k20.csv:
  text: "Lesson,No.,Word,Dictation sentence\n7,1,happier,I am happier outside.\n7,2,cried,The baby cried all night.\n7,3,puppies,Our dog had six puppies.\n7,4,carried,Sam carried the box.\n7,5,funniest,That was the funniest joke.\n7,6,cities,We drove through two cities.\n7,7,hurried,She hurried to the bus.\n7,8,stories,Grandpa tells good stories.\n8,1,hopping,A frog is hopping by.\n8,2,stopped,The rain stopped at noon.\n8,3,running,I like running races.\n8,4,grabbed,He grabbed his coat.\n8,5,swimming,We went swimming today.\n8,6,planned,Mom planned a picnic.\n8,7,biggest,I picked the biggest apple.\n8,8,clapped,Everyone clapped loudly.\n"
  sheets: ["happier; cried; puppies; carried; funniest; cities; hurried; stories", "hopping; stopped; running; grabbed; swimming; planned; biggest; clapped"]
k21.csv:
  text: "Year 7 Music keywords,,\n,,\nKeyword,Meaning,\nPitch,How high or low a note is,\nTempo,The speed of the music,\nDynamics,How loud or quiet the music is,\nTimbre,The sound quality of an instrument,\nTexture,How many layers there are,\nRhythm,A pattern of long and short notes,\nMelody,The main tune,\nOstinato,A short repeated pattern,\nCrescendo,Getting gradually louder,\n,,\n,,\n"
  sheets: ["Pitch; Tempo; Dynamics; Timbre; Texture; Rhythm; Melody; Ostinato; Crescendo"]
k22.csv:
  text: "kangaroo\nwombat\nechidna\nplatypus\nkookaburra\nbilby\nquokka\nTasmanian devil\ncassowary\ngoanna\nsugar glider\ndingo\n"
  sheets: ["kangaroo; wombat; echidna; platypus; kookaburra; bilby; quokka; Tasmanian devil; cassowary; goanna; sugar glider; dingo"]
k37.html:
  text: "<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=\"utf-8\"><title>Kestrel Class | Millbrook Primary</title></head>\n<body><nav><ul><li><a href=\"/\">Home</a></li><li><a href=\"/classes\">Classes</a></li><li><a href=\"/news\">News</a></li><li><a href=\"/contact\">Contact</a></li></ul></nav>\n<main><h1>Kestrel Class Blog</h1><p class=\"meta\">Posted on 7 March by Miss Harding</p>\n<h2>This week&rsquo;s spellings</h2><p>We have been looking at words where ch makes a k sound.</p>\n<ul><li>scheme</li><li>chorus</li><li>chemist</li><li>echo</li><li>character</li><li>anchor</li><li>stomach</li><li>orchestra</li><li>monarch</li><li>mechanic</li></ul>\n<p>Have a lovely weekend!</p></main><footer><p>&copy; Millbrook Primary School</p></footer></body></html>\n"
  sheets: ["scheme; chorus; chemist; echo; character; anchor; stomach; orchestra; monarch; mechanic"]
k38.html:
  text: "<html><head><title>Computing glossary</title><style>td{padding:4px}</style></head><body>\n<h2>Networks glossary</h2>\n<table border=\"1\"><tr><th>Term</th><th>What it means</th></tr>\n<tr><td><b>router</b></td><td>Sends data between networks</td></tr>\n<tr><td><b>packet</b></td><td>A small chunk of data</td></tr>\n<tr><td><b>protocol</b></td><td>A set of rules for communication</td></tr>\n<tr><td><b>bandwidth</b></td><td>How much data can be sent each second</td></tr>\n<tr><td><b>server</b></td><td>A computer that provides files &amp; services</td></tr>\n<tr><td><b>firewall</b></td><td>Blocks unwanted traffic</td></tr>\n<tr><td><b>IP address</b></td><td>A number that identifies a device</td></tr>\n<tr><td><b>encryption</b></td><td>Scrambling data to keep it secret</td></tr>\n<tr><td><b>LAN</b></td><td>A network on one site</td></tr></table>\n<p>Last modified: Tuesday, 14 January 2025, 9:12 AM</p></body></html>\n"
  sheets: ["router; packet; protocol; bandwidth; server; firewall; IP address; encryption; LAN"]
k39.md:
  text: "# Nature study: pond life\n\nWords for our notebooks this week. Copy two a day.\n\n- **tadpole**: a young frog with a tail\n- **larva**: the young form of an insect\n- **algae**: simple green water plants\n- **gills**: organs for breathing under water\n- **amphibian**: an animal that lives on land and in water\n- **cattail**: a tall marsh plant with a brown spike\n- **heron**: a long-legged wading bird\n- **habitat**: the place where an animal lives\n\n> Walk to the pond on Thursday if it's dry.\n"
  sheets: ["tadpole; larva; algae; gills; amphibian; cattail; heron; habitat"]
k40.md:
  text: "# Tutoring spellings (Aisha)\n\n## Session 1: double letters\n1. address\n2. different\n3. difficult\n4. possible\n5. opposite\n6. suppose\n7. grammar\n8. pressure\n\n## Session 2: unstressed vowels\n1. library\n2. separate\n3. interest\n4. ordinary\n5. business\n6. February\n7. history\n8. calendar\n"
  sheets: ["address; different; difficult; possible; opposite; suppose; grammar; pressure", "library; separate; interest; ordinary; business; February; history; calendar"]
m1.txt:
  text: "Mrs. Okafor's 4th Grade\nSpelling List #17 (Test 1/31)\nSkill: compound words\n\n1. backpack\n2. earthquake\n3. homework\n4. lighthouse\n5. skateboard\n6. thunderstorm\n7. grandparent\n8. newspaper\n9. toothbrush\n10. waterfall\n11. everywhere\n12. playground\n\n**BONUS**\n13. nevertheless\n14. granddaughter\n"
  sheets: ["backpack; earthquake; homework; lighthouse; skateboard; thunderstorm; grandparent; newspaper; toothbrush; waterfall; everywhere; playground; nevertheless; granddaughter"]
m2.txt:
  text: "Good afternoon Year 1 grown-ups!\n\nWe've had a super week learning the 'ir' sound in phonics. Here are the spellings for next week:\n\ngirl, bird, shirt, first, third, skirt, stir, twirl\n\nTricky words: once, ask\n\nPE has moved to Tuesday so please send kits in on Monday.\n\nMany thanks,\nMiss Bell & Mrs Kaur\n"
  sheets: ["girl; bird; shirt; first; third; skirt; stir; twirl; once; ask"]
m3.txt:
  text: "GCSE HISTORY - WEIMAR GERMANY\nKEY WORDS\n=============================\n\nArmistice: The agreement to stop fighting in November 1918\nAbdicate: To give up the throne\nReichstag: The German parliament\nCoalition: A government of two or more parties\nReparations: Payments for war damage\nPutsch: An attempt to seize power by force\nHyperinflation: When prices rise extremely quickly\nFreikorps: Private armies of ex-soldiers\nChancellor: The head of the government\nPropaganda: One-sided information used to persuade\nConstitution: The rules for how a country is run\n"
  sheets: ["Armistice; Abdicate; Reichstag; Coalition; Reparations; Putsch; Hyperinflation; Freikorps; Chancellor; Propaganda; Constitution"]
m4.txt:
  text: "solute,the substance that is dissolved\nsolvent,the liquid that does the dissolving\nsolution,a mixture of a liquid and a dissolved substance\ninsoluble,will not dissolve\nsaturated,when no more solid can dissolve\nfiltration,separating a solid from a liquid using paper\nevaporation,a liquid turning into a gas\ndistillation,boiling a liquid, then cooling and collecting it\nchromatography,a way to separate inks and dyes\nresidue,the solid left in the filter paper"
  sheets: ["solute; solvent; solution; insoluble; saturated; filtration; evaporation; distillation; chromatography; residue"]
m5.txt:
  text: "Stage 3 Spelling - Term 3\n\nWeek 1\nRule: drop the e before adding -ing\narguing\nbelieving\ncelebrating\ndeciding\nexploring\norganising\npractising\nsurprising\n\nWeek 2\nRule: change y to i before adding -ness\nhappiness\nloneliness\nlaziness\nemptiness\ntidiness\nheaviness\ncleanliness\nfriendliness\n"
  sheets: ["arguing; believing; celebrating; deciding; exploring; organising; practising; surprising", "happiness; loneliness; laziness; emptiness; tidiness; heaviness; cleanliness; friendliness"]
m6.txt:
  text: "Latin I, Lesson 6\n\nagricola = farmer\nnauta = sailor\npuella = girl\nsilva = forest\naqua = water\nporta = gate\nambulo = I walk\nlaudo = I praise\nsemper = always\nsaepe = often\n"
  sheets: ["agricola; nauta; puella; silva; aqua; porta; ambulo; laudo; semper; saepe"]
  language: "la"
m7.txt:
  text: "Homophones - Y4 - set 21.3.25\n\nbrake (on a bike)\nbreak (snap)\ngrate (cheese)\ngreat (very good)\nheel (foot)\nheal (get better)\nmail (post)\nmale (boy)\npeace (calm)\npiece (of cake)\n"
  sheets: ["brake (on a bike); break (snap); grate (cheese); great (very good); heel (foot); heal (get better); mail (post); male (boy); peace (calm); piece (of cake)"]
m8.txt:
  text: "Pumpkin\nScarecrow\nHarvest\nAcorn\nHayride\nApple cider\nCornucopia\nSquirrel\nLeaves\nSweater\nBonfire\nCorn maze\nOctober\nRake\n"
  sheets: ["Pumpkin; Scarecrow; Harvest; Acorn; Hayride; Apple cider; Cornucopia; Squirrel; Leaves; Sweater; Bonfire; Corn maze; October; Rake"]
m9.txt:
  text: "---------- Forwarded message ---------\nFrom: Tom Reilly <t.reilly@northside.example.edu.au>\nDate: Mon, 12 Aug 2024 at 08:05\nSubject: Yr 7 HPE words\nTo: Learning Support <support@northside.example.edu.au>\n\nMorning all,\n\nThese are the words the kids need for the fitness unit:\n\nagility\nbalance\nendurance\nflexibility\nstrength\ncoordination\nheart rate\nreaction time\nhydration\nwarm-up\n\nCheers,\nTom\n\n--\nTom Reilly\nHead of HPE\nNorthside State High School\n"
  sheets: ["agility; balance; endurance; flexibility; strength; coordination; heart rate; reaction time; hydration; warm-up"]
m10.txt:
  text: "B2 Phrasal verbs: relationships\n\n1. get on with – have a good relationship with\n   e.g. I get on with my sister.\n2. fall out – argue and stop being friends\n   e.g. They fell out over money.\n3. make up – become friends again\n   e.g. We made up the next day.\n4. look up to – admire\n   e.g. He looks up to his coach.\n5. let down – disappoint\n   e.g. Please don't let me down.\n6. put up with – tolerate\n   e.g. I can't put up with the noise.\n7. take after – be like an older relative\n   e.g. She takes after her mum.\n8. drift apart – slowly become less close\n   e.g. We drifted apart after university.\n"
  sheets: ["get on with; fall out; make up; look up to; let down; put up with; take after; drift apart"]
m11.txt:
  text: "Word Study Sort 24\n\n-ch\t-tch\nreach\tcatch\nlunch\twitch\ncoach\tpatch\nbench\tfetch\nspeech\tstitch\ntorch\tsketch\n\nSort the words on Monday and write them on Tuesday.\n"
  sheets: ["reach; catch; lunch; witch; coach; patch; bench; fetch; speech; stitch; torch; sketch"]
  doubted: true
m12.txt:
  text: "Blwyddyn 4 - Y tywydd (weather)\n\nheulog - sunny\ngwyntog - windy\ncymylog - cloudy\nstormus - stormy\nniwlog - foggy\noer - cold\npoeth - hot\nbraf - fine\nbwrw glaw - raining\nbwrw eira - snowing\n"
  sheets: ["heulog; gwyntog; cymylog; stormus; niwlog; oer; poeth; braf; bwrw glaw; bwrw eira"]
  language: "cy"
m13.txt:
  text: "Co-op spelling bee practice\n\nRound 1:\nbasket, dragon, pencil, winter, rabbit, kitchen, monkey,\nsilver, pocket, thunder\n\nRound 2:\njourney, whistle, ancient, curious, biscuit, measure, knuckle,\ncalendar, shoulder, mystery\n\nRound 3:\nrhythm, mischievous, silhouette, pharaoh, camouflage, restaurant,\nvacuum, lieutenant\n"
  sheets: ["basket; dragon; pencil; winter; rabbit; kitchen; monkey; silver; pocket; thunder", "journey; whistle; ancient; curious; biscuit; measure; knuckle; calendar; shoulder; mystery", "rhythm; mischievous; silhouette; pharaoh; camouflage; restaurant; vacuum; lieutenant"]
m14.txt:
  text: "P5 Spelling Homework\nWeek beginning 3rd February\n\nSound of the week: ph\n\nphone        __________   __________\nphoto        __________   __________\ndolphin      __________   __________\nelephant     __________   __________\nalphabet     __________   __________\ngraph        __________   __________\ntrophy       __________   __________\nnephew       __________   __________\norphan       __________   __________\nphrase       __________   __________\n\nJotters to be handed in on Thursday.\n"
  sheets: ["phone; photo; dolphin; elephant; alphabet; graph; trophy; nephew; orphan; phrase"]
m15.txt:
  text: "SAT Vocab Set 4\n\nabate (v.) to become less intense\nbenevolent (adj.) kind and generous\ncandor (n.) honesty in speech\nderide (v.) to mock\nephemeral (adj.) lasting a very short time\nfrugal (adj.) careful with money\ngregarious (adj.) sociable\nhinder (v.) to get in the way of\nimpetus (n.) a driving force\nlucid (adj.) clear, easy to understand\nmundane (adj.) ordinary or dull\nnovice (n.) a beginner\n"
  sheets: ["abate (v.); benevolent (adj.); candor (n.); deride (v.); ephemeral (adj.); frugal (adj.); gregarious (adj.); hinder (v.); impetus (n.); lucid (adj.); mundane (adj.); novice (n.)"]
m16.txt:
  text: "Art & Design Y7 word bank\r\nColour theory\r\n\r\n* primary\r\n* secondary\r\n* tertiary\r\n* complementary\r\n* hue\r\n* tint\r\n* shade\r\n* tone\r\n* monochrome\r\n* palette\r\n* colour wheel\r\n\r\nUse at least 5 of these when you annotate your sketchbook.\r\n"
  sheets: ["primary; secondary; tertiary; complementary; hue; tint; shade; tone; monochrome; palette; colour wheel"]
m17.csv:
  text: "﻿\"Front\",\"Back\"\n\"la piscine\",\"swimming pool\"\n\"la plage\",\"beach\"\n\"l'hôtel\",\"hotel\"\n\"la valise\",\"suitcase\"\n\"le billet\",\"ticket\"\n\"voyager\",\"to travel\"\n\"nager\",\"to swim\"\n\"se bronzer\",\"to sunbathe\"\n\"à l'étranger\",\"abroad\"\n\"l'été\",\"summer\"\n\"louer\",\"to hire, to rent\"\n"
  sheets: ["la piscine; la plage; l'hôtel; la valise; le billet; voyager; nager; se bronzer; à l'étranger; l'été; louer"]
  language: "fr"
m18.csv:
  text: "week,word\n1,accident\n1,actual\n1,answer\n1,appear\n1,arrive\n1,believe\n1,bicycle\n1,breath\n2,build\n2,busy\n2,caught\n2,centre\n2,century\n2,certain\n2,circle\n2,complete\n"
  sheets: ["accident; actual; answer; appear; arrive; believe; bicycle; breath", "build; busy; caught; centre; century; certain; circle; complete"]
m19.csv:
  text: "English;German;Example\npencil case;Federmäppchen;My pencil case is red.\nrubber;Radiergummi;Can I borrow your rubber?\nruler;Lineal;Use a ruler to draw the line.\ntimetable;Stundenplan;Look at your timetable.\nbreak;Pause;We play football at break.\nsubject;Fach;My favourite subject is art.\nhomework;Hausaufgaben;I do my homework after tea.\nclassroom;Klassenzimmer;Our classroom is big.\nuniform;Uniform;British pupils wear a uniform.\n"
  sheets: ["pencil case; rubber; ruler; timetable; break; subject; homework; classroom; uniform"]
  doubted: true
m20.tsv:
  text: "Word\tPOS\tDefinition\tAWL sublist\nanalyse\tv\tto examine in detail\t1\napproach\tn\ta way of dealing with something\t1\nassume\tv\tto accept as true without proof\t1\nconcept\tn\tan idea\t1\nconsistent\tadj\talways the same\t1\nevident\tadj\teasy to see\t1\nfactor\tn\tone of the causes of a result\t1\nindicate\tv\tto show\t1\nmethod\tn\ta planned way of doing something\t1\nsignificant\tadj\tlarge or important\t1\n"
  sheets: ["analyse; approach; assume; concept; consistent; evident; factor; indicate; method; significant"]
m21.csv:
  text: "List 1,cat,map,bag,ran,sad,tap,ham,fan\nList 2,pig,sit,win,lid,zip,fix,dig,him\nList 3,dog,hop,box,not,mom,job,fox,top\nList 4,sun,bug,cup,mud,nut,run,tub,gum\n"
  sheets: ["cat; map; bag; ran; sad; tap; ham; fan", "pig; sit; win; lid; zip; fix; dig; him", "dog; hop; box; not; mom; job; fox; top", "sun; bug; cup; mud; nut; run; tub; gum"]
m22.csv:
  text: "Clue,Answer\nThe star at the centre of our solar system,Sun\nThe red planet,Mars\nThe path of a planet around a star,orbit\nThe force that pulls things together,gravity\nA ball of ice and dust with a tail,comet\nA person who travels into space,astronaut\nThe largest planet,Jupiter\nAn instrument for looking at the stars,telescope\nThe name of our galaxy,Milky Way\n\"A bowl-shaped hole, common on the Moon\",crater\n"
  sheets: ["Sun; Mars; orbit; gravity; comet; astronaut; Jupiter; telescope; Milky Way; crater"]
m37.html:
  text: "<html><head><meta content=\"text/html; charset=UTF-8\" http-equiv=\"content-type\"><style>.c1{font-weight:700}.c2{font-size:12pt}</style></head><body class=\"doc-content\"><p class=\"title\"><span class=\"c1\">Ms. Tran&#39;s Spelling Words</span></p><p><span class=\"c2\">Week of December 2</span></p><p><span></span></p><ol start=\"1\"><li><span class=\"c2\">careful</span></li><li><span class=\"c2\">helpful</span></li><li><span class=\"c2\">thankful</span></li><li><span class=\"c2\">colorful</span></li><li><span class=\"c2\">peaceful&nbsp;</span></li><li><span class=\"c2\">fearless</span></li><li><span class=\"c2\">endless</span></li><li><span class=\"c2\">harmless</span></li><li><span class=\"c2\">spotless</span></li><li><span class=\"c2\">useless</span></li></ol><p><span class=\"c1\">Challenge word: </span><span class=\"c2\">successful</span></p><p><span class=\"c2\">Study a little every night!</span></p></body></html>\n"
  sheets: ["careful; helpful; thankful; colorful; peaceful; fearless; endless; harmless; spotless; useless; successful"]
m38.html:
  text: "<!doctype html>\n<html><head><meta charset=\"utf-8\"><title>Drama terms - Year 8</title></head><body>\n<header><a href=\"/\">Dashboard</a> &gt; <a href=\"/drama\">Drama</a></header>\n<div id=\"content\"><h1>Drama terms</h1><p>You will need these for your written evaluation.</p>\n<dl>\n<dt>Monologue</dt><dd>A long speech by one character</dd>\n<dt>Mime</dt><dd>Acting without words</dd>\n<dt>Freeze frame</dt><dd>A still image made by the actors</dd>\n<dt>Gesture</dt><dd>A movement of the hand or head that carries meaning</dd>\n<dt>Projection</dt><dd>Making your voice reach the back of the room</dd>\n<dt>Blocking</dt><dd>Planning where actors move on stage</dd>\n<dt>Improvisation</dt><dd>Making up a scene on the spot</dd>\n<dt>Ensemble</dt><dd>A group of performers working together</dd>\n<dt>Cue</dt><dd>A signal to speak or move</dd>\n</dl></div></body></html>\n"
  sheets: ["Monologue; Mime; Freeze frame; Gesture; Projection; Blocking; Improvisation; Ensemble; Cue"]
m39.md:
  text: "# Lesson notes: Kenji, 18 Feb\n\nGreat work today! Here are the new words from our airport role play.\n\n| Word | Meaning | Example |\n|------|---------|---------|\n| boarding pass | the card you need to get on a plane | Here is my boarding pass. |\n| luggage | your bags | My luggage is heavy. |\n| aisle | the walkway between seats | I'd like an aisle seat. |\n| delayed | later than planned | The flight is delayed. |\n| customs | where bags are checked at a border | We went through customs. |\n| gate | where you wait for your plane | Go to gate 12. |\n| departure | the act of leaving | Departure is at six. |\n| layover | a stop between flights | I have a layover in Dallas. |\n\n**Next lesson:** checking in at a hotel\n"
  sheets: ["boarding pass; luggage; aisle; delayed; customs; gate; departure; layover"]
m40.md:
  text: "---\ntags: [homeschool, spelling]\ncreated: 2025-01-06\n---\n# Noah: Week 18\n\nPlurals where *f* changes to *ves*.\n\n- [x] leaves\n- [x] wolves\n- [ ] knives\n- [ ] shelves\n- [x] loaves\n- [ ] thieves\n- [ ] halves\n- [ ] calves\n- [x] elves\n- [ ] scarves\n\nRetest the unchecked ones on Friday.\n"
  sheets: ["leaves; wolves; knives; shelves; loaves; thieves; halves; calves; elves; scarves"]
n1.txt:
  text: "Kingfisher Class spellings\nGiven out: Monday 16th September\nTest: Friday 20th September\n\nThis week we are looking at words where 'dge' makes the j sound.\n\nbadge\nedge\nbridge\ndodge\nfudge\nhedge\njudge\nledge\n\nChallenge words:\nknowledge\nporridge\n"
  sheets: ["badge; edge; bridge; dodge; fudge; hedge; judge; ledge; knowledge; porridge"]
n2.txt:
  text: "From: Dana Whitlock <dwhitlock@example.org>\nSent: Sunday, October 6, 2024 7:42 PM\nTo: 3rd Grade Team\nSubject: RE: words for this week\n\nHi ladies,\n\nHere's what I have for long o:\n\ncoach, float, throw, below, toast, shadow, groan, yellow, soak, window\n\nLet me know if you want to swap any before I run copies!\n\nDana\n\nSent from my iPhone\n"
  sheets: ["coach; float; throw; below; toast; shadow; groan; yellow; soak; window"]
n3.txt:
  text: "Y7 Cells - key words\n\nnucleus - controls the cell and contains DNA\ncytoplasm - jelly-like substance where reactions happen\ncell membrane - controls what goes in and out\ncell wall - supports a plant cell\nvacuole - contains cell sap\nchloroplast - where photosynthesis happens\nmitochondria - where respiration happens\ntissue - a group of similar cells\nmicroscope - used to see very small things\n"
  sheets: ["nucleus; cytoplasm; cell membrane; cell wall; vacuole; chloroplast; mitochondria; tissue; microscope"]
  doubted: true
n4.txt:
  text: "la cocina\tkitchen\nel dormitorio\tbedroom\nel baño\tbathroom\nel salón\tliving room\nel jardín\tgarden\nla escalera\tstairs\nel comedor\tdining room\nel pasillo\thallway\nel sótano\tbasement\nla ventana\twindow\n"
  sheets: ["la cocina; el dormitorio; el baño; el salón; el jardín; la escalera; el comedor; el pasillo; el sótano; la ventana"]
  language: "es"
n5.txt:
  text: "Name: ______________________   Date: ___________\n\nUnit 2 Lesson 8 Spelling\nConsonant blends\n\n1. street        7. scrap\n2. spring        8. throat\n3. screen        9. strange\n4. three        10. spray\n5. strong       11. thrill\n6. splash       12. split\n\nParent signature: ______________________\n"
  sheets: ["street; spring; screen; three; strong; splash; scrap; throat; strange; spray; thrill; split"]
n6.txt:
  text: "TERM 3 SPELLING - 2/3M\n\nWeek 1 (ar): farm, start, shark, garden, party, march, sharp, card\nWeek 2 (or): storm, short, horse, morning, north, corner, torch, sport\nWeek 3 (er): fern, term, herd, person, serve, perch, verb, nerve\nWeek 4: no list - swimming\nWeek 5 (ir): bird, first, shirt, third, circle, thirsty, twirl, skirt\n"
  sheets: ["farm; start; shark; garden; party; march; sharp; card", "storm; short; horse; morning; north; corner; torch; sport", "fern; term; herd; person; serve; perch; verb; nerve", "bird; first; shirt; third; circle; thirsty; twirl; skirt"]
n7.txt:
  text: "The Giver, Chapters 1-4\nVocabulary\n\n1. intrigued (adj.): very curious or interested\n2. palpable (adj.): able to be touched or felt\n3. apprehensive (adj.): anxious about what may happen\n4. transgression (n.): the breaking of a rule\n5. chastise (v.): to scold severely\n6. aptitude (n.): a natural ability\n7. remorse (n.): deep regret\n8. nondescript (adj.): lacking interesting features\n9. ponder (v.): to think about carefully\n10. serene (adj.): calm and peaceful\n\nQuiz on Thursday. You will need to use each word in a sentence.\n"
  sheets: ["intrigued (adj.); palpable (adj.); apprehensive (adj.); transgression (n.); chastise (v.); aptitude (n.); remorse (n.); nondescript (adj.); ponder (v.); serene (adj.)"]
n8.txt:
  text: "said\r\nhave\r\nlike\r\nsome\r\ncome\r\nwere\r\nthere\r\nlittle\r\none\r\nwhen\r\nout\r\nwhat\r\n"
  sheets: ["said; have; like; some; come; were; there; little; one; when; out; what"]
n9.txt:
  text: "Eli - words he missed in dictation (redo Thurs)\n\n- because\n- friend\n- Wednesday\n- enough\n- doesn't\n- people\n- minute\n- answer\n- caught\n\nnote to self: try the letter tiles again\n"
  sheets: ["because; friend; Wednesday; enough; doesn't; people; minute; answer; caught"]
  doubted: true
n10.txt:
  text: "8F Vocab test 3 - Les matières\n\nle dessin = art\nl'histoire = history\nla géographie = geography\nles maths = maths\nl'anglais = English\nla musique = music\nl'informatique = computing\nle théâtre = drama\nles sciences = science\nla récré = break\n\nPass mark is 7/10. Accents count!\n"
  sheets: ["le dessin; l'histoire; la géographie; les maths; l'anglais; la musique; l'informatique; le théâtre; les sciences; la récré"]
  language: "fr"
n11.txt:
  text: "Spelling groups w/c 11.11.24\n\nRed group\nhop\nhopped\nclap\nclapped\nskip\nskipped\npat\npatted\n\nBlue group\nrunning\nswimming\nshopping\ndigging\nsitting\nwinning\ndropping\nhumming\n\nGreen group\nforgetting\nbeginning\npreferred\nadmitted\nregretted\npermitted\noccurring\nforbidden\n"
  sheets: ["hop; hopped; clap; clapped; skip; skipped; pat; patted", "running; swimming; shopping; digging; sitting; winning; dropping; humming", "forgetting; beginning; preferred; admitted; regretted; permitted; occurring; forbidden"]
n12.txt:
  text: "Friday test sentences - List 14\n\n1. knock - Please knock before you come in.\n2. wrist - She wore a watch on her wrist.\n3. lamb - The lamb followed its mother.\n4. knife - Cut the apple with a knife.\n5. write - Write your name at the top.\n6. thumb - My baby brother sucks his thumb.\n7. sign - The sign told us to stop.\n8. climb - We like to climb trees.\n9. wrong - I took the wrong bus.\n10. knee - He fell and scraped his knee.\n"
  sheets: ["knock; wrist; lamb; knife; write; thumb; sign; climb; wrong; knee"]
n13.txt:
  text: "Intermediate evening class (B1)\nPhrasal verbs from Tuesday's lesson\n\n• give up – stop trying\n• look after – take care of someone\n• put off – do something later than planned\n• run out of – have no more of something\n• turn down – refuse an offer\n• find out – discover\n• get on with – have a good relationship with\n• set off – start a journey\n• bring up – raise a child\n\nHomework: workbook p. 46, ex. 2 and 3\n"
  sheets: ["give up; look after; put off; run out of; turn down; find out; get on with; set off; bring up"]
n14.txt:
  text: "RIVERS\n\nSource\nWhere a river begins.\n\nMouth\nWhere a river meets the sea.\n\nTributary\nA smaller river that joins a larger one.\n\nConfluence\nThe point where two rivers meet.\n\nMeander\nA bend in a river.\n\nFlood plain\nFlat land either side of a river.\n\nErosion\nThe wearing away of the bed and banks.\n\nDeposition\nWhen a river drops its load.\n"
  sheets: ["Source; Mouth; Tributary; Confluence; Meander; Flood plain; Erosion; Deposition"]
  doubted: true
n15.txt:
  text: "Dear Families,\n\nWe had a wonderful time at the pumpkin patch! Thank you to all of our chaperones.\n\nOur spelling words for next week are: ship, shop, wish, fish, shell, cash, shut, and brush.\n\nBonus words: should, shadow\n\nPlease practice for a few minutes each night. Library books are due Wednesday.\n\nWarmly,\nMrs. Alvarez\nRoom 6\n"
  sheets: ["ship; shop; wish; fish; shell; cash; shut; brush; should; shadow"]
n16.txt:
  text: "#separator:tab\n#html:false\nder Hund\tdog\ndie Katze\tcat\ndas Pferd\thorse\nder Vogel\tbird\ndie Maus\tmouse\ndas Kaninchen\trabbit\ndie Schildkröte\ttortoise\ndas Meerschweinchen\tguinea pig\ndie Schlange\tsnake\n"
  sheets: ["der Hund; die Katze; das Pferd; der Vogel; die Maus; das Kaninchen; die Schildkröte; das Meerschweinchen; die Schlange"]
  language: "de"
n17.csv:
  text: "Term,Definition\ncolony,A settlement ruled by another country\nboycott,\"To refuse to buy, use or take part\"\nPatriot,A colonist who wanted independence\nLoyalist,A colonist who supported the king\nmilitia,Citizens trained as soldiers\nrepeal,To cancel a law\nStamp Act,\"A 1765 tax on newspapers, cards and legal papers\"\ntreaty,An agreement between nations\ndelegate,A person chosen to speak for others\n"
  sheets: ["colony; boycott; Patriot; Loyalist; militia; repeal; Stamp Act; treaty; delegate"]
n18.csv:
  text: "Week 1,Week 2,Week 3\nvicious,official,observant\nprecious,special,hesitant\nconscious,artificial,tolerant\ndelicious,partial,innocent\nmalicious,essential,decent\nsuspicious,confidential,frequent\nambitious,social,confident\ncautious,crucial,obedient\ninfectious,,independent\n"
  sheets: ["vicious; precious; conscious; delicious; malicious; suspicious; ambitious; cautious; infectious", "official; special; artificial; partial; essential; confidential; social; crucial", "observant; hesitant; tolerant; innocent; decent; frequent; confident; obedient; independent"]
n19.tsv:
  text: "No.\tWord\tPart of speech\tMeaning\tExample\n1\tluggage\tnoun\tbags you take on a trip\tMy luggage is heavy.\n2\tdelay\tnoun\textra waiting time\tThere is a short delay.\n3\tboard\tverb\tget on a plane\tWe board at six.\n4\tpassport\tnoun\tdocument for going abroad\tShow me your passport.\n5\taisle\tnoun\tspace between rows of seats\tI'd like an aisle seat.\n6\tdepart\tverb\tleave\tTrains depart hourly.\n7\tabroad\tadverb\tin another country\tShe lives abroad.\n8\tfare\tnoun\tprice of a ticket\tThe fare has gone up.\n"
  sheets: ["luggage; delay; board; passport; aisle; depart; abroad; fare"]
n20.csv:
  text: "﻿English;Polish\nhead;głowa\nshoulder;ramię\nknee;kolano\nelbow;łokieć\nneck;szyja\nstomach;brzuch\nfinger;palec\nback;plecy\ntooth;ząb\nankle;kostka\n"
  sheets: ["head; shoulder; knee; elbow; neck; stomach; finger; back; tooth; ankle"]
  language: "en"
n21.csv:
  text: "lesson,word,pattern\n5,cake,a_e\n5,game,a_e\n5,late,a_e\n5,wave,a_e\n5,plane,a_e\n5,shape,a_e\n5,made,a_e\n5,grape,a_e\n6,bike,i_e\n6,time,i_e\n6,five,i_e\n6,smile,i_e\n6,white,i_e\n6,ride,i_e\n6,nine,i_e\n6,prize,i_e\n"
  sheets: ["cake; game; late; wave; plane; shape; made; grape", "bike; time; five; smile; white; ride; nine; prize"]
n22.csv:
  text: "Year 4 Spellings Spring 1,,,\n,,,\nWord,Monday,Tuesday,Wednesday\nmeasure,,,\ntreasure,,,\npleasure,,,\nenclosure,,,\ncreature,,,\nfurniture,,,\npicture,,,\nnature,,,\nadventure,,,\n,,,\n"
  sheets: ["measure; treasure; pleasure; enclosure; creature; furniture; picture; nature; adventure"]
n37.html:
  text: "<!DOCTYPE html><html><head><meta charset=\"utf-8\"><title>Otters Class | Millbrook School</title></head><body>\n<nav><ul><li><a href=\"/\">Home</a></li><li><a href=\"/classes\">Classes</a></li><li><a href=\"/contact\">Contact</a></li></ul></nav>\n<main><h1>Otters Class</h1><h2>This week's spellings</h2><p>We are learning words that end in <strong>-le</strong>.</p>\n<ul><li>table</li><li>apple</li><li>bottle</li><li>little</li><li>middle</li><li>candle</li><li>puzzle</li><li>castle</li></ul>\n<p>PE is on Thursday this half term.</p></main><footer>&copy; Millbrook School</footer></body></html>\n"
  sheets: ["table; apple; bottle; little; middle; candle; puzzle; castle"]
n38.html:
  text: "<html><body><h2>Economics Unit 1 Glossary</h2><table border=\"1\"><tr><th>Term</th><th>Definition</th></tr>\n<tr><td>scarcity</td><td>Limited resources and unlimited wants</td></tr>\n<tr><td>opportunity cost</td><td>The next best thing you give up</td></tr>\n<tr><td>supply</td><td>How much sellers offer</td></tr>\n<tr><td>demand</td><td>How much buyers want</td></tr>\n<tr><td>capital</td><td>Tools &amp; machines used in production</td></tr>\n<tr><td>entrepreneur</td><td>Someone who starts a business</td></tr>\n<tr><td>incentive</td><td>A reward that changes behavior</td></tr>\n<tr><td>inflation</td><td>A general rise in prices</td></tr></table></body></html>\n"
  sheets: ["scarcity; opportunity cost; supply; demand; capital; entrepreneur; incentive; inflation"]
n39.md:
  text: "# Nature study: birds\n\nWords for Hattie's notebook this fortnight.\n\n- **plumage**: a bird's feathers\n- **talon**: a sharp claw\n- **migrate**: to travel with the seasons\n- **clutch**: a set of eggs\n- **fledgling**: a young bird learning to fly\n- **preen**: to clean the feathers\n- **roost**: a place to sleep\n- **incubate**: to keep eggs warm\n"
  sheets: ["plumage; talon; migrate; clutch; fledgling; preen; roost; incubate"]
n40.md:
  text: "# Spelling, March\n\n## Week 24\n\n1. careful\n2. helpful\n3. joyful\n4. painful\n5. playful\n6. thankful\n7. useful\n8. wonderful\n\n## Week 25\n\n1. careless\n2. endless\n3. fearless\n4. harmless\n5. hopeless\n6. restless\n7. spotless\n8. useless\n"
  sheets: ["careful; helpful; joyful; painful; playful; thankful; useful; wonderful", "careless; endless; fearless; harmless; hopeless; restless; spotless; useless"]
p1.txt:
  text: "P4 Spelling Homework\nMiss Buchanan\n\nPhoneme: ew\n\nnew   flew   grew   chew\nstew  crew   threw  screw\n\nCommon words: always, before, often\n\nWrite each word three times in your jotter. Hand in on Thursday please.\n"
  sheets: ["new; flew; grew; chew; stew; crew; threw; screw; always; before; often"]
  doubted: true
p2.txt:
  text: "Chapter 9 Vocab - Plate Tectonics\nMr. Hendricks, Periods 2, 3 & 6\n\nCrust: Earth's thin outer layer\nMantle: the layer of hot rock under the crust\nLithosphere: the crust and the rigid upper mantle\nPangaea: the ancient supercontinent\nSubduction: one plate sinking beneath another\nFault: a break in rock where movement occurs\nRift valley: a low area formed where plates pull apart\nConvection: heat transfer by a moving fluid\nMagma: melted rock underground\nTrench: a deep canyon in the ocean floor\n"
  sheets: ["Crust; Mantle; Lithosphere; Pangaea; Subduction; Fault; Rift valley; Convection; Magma; Trench"]
p3.txt:
  text: "anzac, soldier, courage, poppy, medal, wreath, bugle, dawn, mateship, remember, Gallipoli, service\n"
  sheets: ["anzac; soldier; courage; poppy; medal; wreath; bugle; dawn; mateship; remember; Gallipoli; service"]
p4.txt:
  text: "Hi Tom,\n\nThanks for covering on Friday. The spelling test is straight after register, words below.\n\naccommodate\naccompany\naggressive\namateur\nancient\napparent\nappreciate\nattached\navailable\naverage\n\nBooks are in the blue tray. They can swap and mark.\n\nCheers\nPriya\n\nPriya Nair\nYear 6 Teacher / English Lead\nSt Luke's CE Primary\n"
  sheets: ["accommodate; accompany; aggressive; amateur; ancient; apparent; appreciate; attached; available; average"]
  doubted: true
p5.txt:
  text: "Spanish 1 - Unidad 3 - Verbos\n\nhablar - to speak, to talk\nbailar - to dance\ncantar - to sing\nestudiar - to study\nnadar - to swim\ndibujar - to draw\nescuchar música - to listen to music\nmontar en bicicleta - to ride a bike\ntrabajar - to work\nviajar - to travel\ndescansar - to rest\n"
  sheets: ["hablar; bailar; cantar; estudiar; nadar; dibujar; escuchar música; montar en bicicleta; trabajar; viajar; descansar"]
  language: "es"
p6.txt:
  text: "LIST 11\n-------\n1) badly\n2) slowly\n3) kindly\n4) safely\n5) bravely\n6) loudly\n7) softly\n8) quickly\n\nLIST 12\n-------\n1) happily\n2) angrily\n3) easily\n4) lazily\n5) noisily\n6) busily\n7) luckily\n8) merrily\n"
  sheets: ["badly; slowly; kindly; safely; bravely; loudly; softly; quickly", "happily; angrily; easily; lazily; noisily; busily; luckily; merrily"]
p7.txt:
  text: "Contractions - week of Feb 3\nRemember: the apostrophe takes the place of the missing letters.\n\ncan’t\ndon’t\nI’m\nit’s\nwe’ll\nthey’re\nisn’t\nyou’ve\ndidn’t\nlet’s\n\n*BONUS*\nshouldn’t\no’clock\n"
  sheets: ["can’t; don’t; I’m; it’s; we’ll; they’re; isn’t; you’ve; didn’t; let’s; shouldn’t; o’clock"]
p8.txt:
  text: "alliteration\tRepeating the first sound in nearby words\nsimile\tA comparison using \"like\" or \"as\"\nmetaphor\tSaying one thing is another\npersonification\tGiving human qualities to an object\nonomatopoeia\tA word that imitates a sound\nhyperbole\tExtreme exaggeration\nstanza\tA group of lines in a poem\nenjambment\tA sentence running over a line break\nrhyme scheme\tThe pattern of end sounds, e.g. ABAB"
  sheets: ["alliteration; simile; metaphor; personification; onomatopoeia; hyperbole; stanza; enjambment; rhyme scheme"]
p9.txt:
  text: "Adult ESL Level 2\nAt the doctor\n\nappointment (n)\nprescription (n)\nfever (n)\ncough (n, v)\ndizzy (adj)\nsore throat (n)\nhurt (v)\npharmacy (n)\nallergic (adj)\ninsurance (n)\n\nLook up any words you don't know and bring your questions to class.\n"
  sheets: ["appointment (n); prescription (n); fever (n); cough (n, v); dizzy (adj); sore throat (n); hurt (v); pharmacy (n); allergic (adj); insurance (n)"]
p10.txt:
  text: "Blwyddyn 5 - Y Tywydd\n\nheulog – sunny\ngwyntog – windy\ncymylog – cloudy\nstormus – stormy\nniwlog – foggy\noer – cold\npoeth – hot\nbwrw glaw – raining\nbwrw eira – snowing\n"
  sheets: ["heulog; gwyntog; cymylog; stormus; niwlog; oer; poeth; bwrw glaw; bwrw eira"]
  language: "cy"
p11.txt:
  text: "Year 1 Phonics - Summer 1\n\nWeek 1 - igh\nnight, light, high, right, bright, sigh, fight, might\n\nWeek 2 - ear\nhear, near, dear, year, beard, clear, fear, spear\n\nWeek 3 - air\nfair, hair, pair, chair, stairs, air, airport, repair\n\nSpellings are checked every Friday.\n"
  sheets: ["night; light; high; right; bright; sigh; fight; might", "hear; near; dear; year; beard; clear; fear; spear", "fair; hair; pair; chair; stairs; air; airport; repair"]
p12.txt:
  text: "SAT Words - Set 4\n\n1. ephemeral - lasting a very short time\n   Ex: Fame on the internet is often ephemeral.\n2. pragmatic - practical\n   Ex: She took a pragmatic view of the problem.\n3. candid - honest and direct\n   Ex: He gave a candid answer.\n4. mitigate - to make less severe\n   Ex: Trees mitigate the summer heat.\n5. austere - plain and severe\n   Ex: The monk's room was austere.\n6. bolster - to support\n   Ex: New data bolster the theory.\n7. tenacious - not giving up easily\n   Ex: The tenacious reporter kept calling.\n8. ubiquitous - found everywhere\n   Ex: Phones are ubiquitous.\n"
  sheets: ["ephemeral; pragmatic; candid; mitigate; austere; bolster; tenacious; ubiquitous"]
p13.txt:
  text: "ROMANS WORDSEARCH WORDS\n\nEMPEROR\nLEGION\nCENTURION\nVILLA\nMOSAIC\nAQUEDUCT\nGLADIATOR\nJULIUS CAESAR\nBOUDICCA\nHADRIAN'S WALL\nTOGA\n"
  sheets: ["EMPEROR; LEGION; CENTURION; VILLA; MOSAIC; AQUEDUCT; GLADIATOR; JULIUS CAESAR; BOUDICCA; HADRIAN'S WALL; TOGA"]
p14.txt:
  text: "Good morning 5B families! 🌟\n\nHere are our Week 7 words ✏️\n\n1. nation\n2. station\n3. fraction\n4. direction\n5. invention\n6. attention\n7. solution\n8. pollution\n9. education\n10. celebration\n\nDon't forget hats for the athletics carnival on Wednesday!\nMr K\n"
  sheets: ["nation; station; fraction; direction; invention; attention; solution; pollution; education; celebration"]
p15.txt:
  text: "Food Tech Y8 - cooking methods\n\nSimmer       Cook in liquid just below boiling\nWhisk        Beat quickly to add air\nKnead        Work dough with your hands\nGrate        Shred into small pieces\nMarinate     Soak in a sauce before cooking\nDice         Cut into small cubes\nSieve        Shake through a mesh to remove lumps\nStir-fry     Cook quickly in a wok\nPoach        Cook gently in water or milk\n"
  sheets: ["Simmer; Whisk; Knead; Grate; Marinate; Dice; Sieve; Stir-fry; Poach"]
p16.txt:
  text: "homeschool spelling wk 9\n\nNora (2nd grade): train, paint, wait, mail, play, stay, today, away\n\nCaleb (5th grade): receive, ceiling, believe, neighbor, weight, foreign, achieve, receipt, height, field\n"
  sheets: ["train; paint; wait; mail; play; stay; today; away", "receive; ceiling; believe; neighbor; weight; foreign; achieve; receipt; height; field"]
p17.csv:
  text: "\"Front\",\"Back\",\"Tags\"\n\"le pain\",\"bread\",\"nourriture\"\n\"le fromage\",\"cheese\",\"nourriture\"\n\"le beurre\",\"butter\",\"nourriture\"\n\"les œufs\",\"eggs\",\"nourriture\"\n\"le poulet\",\"chicken\",\"nourriture\"\n\"la pomme de terre\",\"potato\",\"nourriture\"\n\"le gâteau\",\"cake\",\"nourriture\"\n\"l'eau (f)\",\"water\",\"nourriture\"\n\"le lait\",\"milk\",\"nourriture\"\n"
  sheets: ["le pain; le fromage; le beurre; les œufs; le poulet; la pomme de terre; le gâteau; l'eau (f); le lait"]
  language: "fr"
p18.csv:
  text: "Word,Sentence\nthere,Put the box over there.\ntheir,The twins lost their coats.\nhear,I can hear the bell.\nhere,\"Come here, please.\"\nquite,It is quite cold today.\nquiet,Be quiet in the library.\nbare,He walked with bare feet.\nbear,The bear caught a fish.\n"
  sheets: ["there; their; hear; here; quite; quiet; bare; bear"]
p19.tsv:
  text: "Unit\tTerm\tDefinition\nHardware\tCPU\tCarries out instructions\nHardware\tRAM\tVolatile working memory\nHardware\tROM\tHolds the start-up program\nHardware\tcache\tSmall, very fast memory\nHardware\tregister\tA tiny store inside the processor\nHardware\tmotherboard\tThe main circuit board\nHardware\tperipheral\tA device plugged in to a computer\nHardware\tclock speed\tCycles per second\nNetworks\trouter\tForwards data between networks\nNetworks\tprotocol\tRules for communication\nNetworks\tpacket\tA small chunk of data\nNetworks\tfirewall\tBlocks unwanted traffic\nNetworks\tbandwidth\tData carried per second\nNetworks\tserver\tProvides services to clients\nNetworks\tLAN\tCovers a single site\nNetworks\ttopology\tHow devices are arranged\n"
  sheets: ["CPU; RAM; ROM; cache; register; motherboard; peripheral; clock speed", "router; protocol; packet; firewall; bandwidth; server; LAN; topology"]
p20.csv:
  text: "Spelling words\r\nwatch\r\nwander\r\nwant\r\nwasp\r\nswan\r\nswap\r\nsquash\r\nquality\r\nquantity\r\nwallet\r\n"
  sheets: ["watch; wander; want; wasp; swan; swap; squash; quality; quantity; wallet"]
p21.csv:
  text: "Sept 9,camp,stand,plant,grab,flat,crash,snack,track\nSept 16,desk,spend,fresh,check,left,next,shelf,dress\nSept 23,gift,swim,thick,drink,twist,print,skin,milk\n"
  sheets: ["camp; stand; plant; grab; flat; crash; snack; track", "desk; spend; fresh; check; left; next; shelf; dress", "gift; swim; thick; drink; twist; print; skin; milk"]
p22.csv:
  text: "Clue,Answer\nThe closest planet to the Sun,Mercury\nThe path of a planet around a star,orbit\nA ball of ice with a glowing tail,comet\nThe force that keeps us on the ground,gravity\nThe largest planet,Jupiter\nA huge group of stars,galaxy\nWhen the Moon blocks the Sun,eclipse\nA person who travels to space,astronaut\nUsed to look at the stars,telescope\n"
  sheets: ["Mercury; orbit; comet; gravity; Jupiter; galaxy; eclipse; astronaut; telescope"]
p37.html:
  text: "<html><head><title>Art vocabulary</title><style>dt{font-weight:bold}</style></head><body><h1>Art I: Color Theory</h1><p>Copy these into your sketchbook.</p>\n<dl><dt>Hue</dt><dd>The name of a color</dd><dt>Tint</dt><dd>A color plus white</dd><dt>Shade</dt><dd>A color plus black</dd><dt>Value</dt><dd>Lightness or darkness</dd><dt>Intensity</dt><dd>Brightness or dullness</dd><dt>Complementary</dt><dd>Opposite on the wheel</dd><dt>Analogous</dt><dd>Side by side on the wheel</dd><dt>Monochromatic</dt><dd>Using only one color</dd></dl></body></html>\n"
  sheets: ["Hue; Tint; Shade; Value; Intensity; Complementary; Analogous; Monochromatic"]
p38.html:
  text: "<html><body><div class=\"post\"><h2>Spellings 14th March</h2><p class=\"meta\">Posted by Mr Doyle</p><div class=\"entry\"><p>Well done everyone on last week&#8217;s test. Here are the new words:</p><p>myth<br>gym<br>Egypt<br>pyramid<br>mystery<br>symbol<br>crystal<br>lyric<br>system<br>oxygen</p><p>Have a lovely weekend!</p></div></div></body></html>\n"
  sheets: ["myth; gym; Egypt; pyramid; mystery; symbol; crystal; lyric; system; oxygen"]
p39.md:
  text: "# Year 7 Indonesian: Keluarga\n\n| Indonesian | English |\n|---|---|\n| ibu | mother |\n| ayah | father |\n| kakak | older sibling |\n| adik | younger sibling |\n| nenek | grandmother |\n| kakek | grandfather |\n| paman | uncle |\n| bibi | aunt |\n| sepupu | cousin |\n"
  sheets: ["ibu; ayah; kakak; adik; nenek; kakek; paman; bibi; sepupu"]
  language: "id"
p40.md:
  text: "---\ntags: [homeschool, spelling]\ndate: 2025-02-10\n---\n\n# Maya's words\n\nRule: drop the silent e before adding *-ing*.\n\n- [x] making\n- [x] hoping\n- [ ] writing\n- [ ] smiling\n- [x] riding\n- [ ] dancing\n- [ ] sharing\n- [ ] chasing\n- [ ] using\n"
  sheets: ["making; hoping; writing; smiling; riding; dancing; sharing; chasing; using"]
q1.txt:
  text: "Year 6 - Spring 2 - Week 3\nWords ending in -able and -ible\n\n1.\tadorable\n2.\treliable\n3.\tcomfortable\n4.\tenjoyable\n5.\tnoticeable\n6.\tpossible\n7.\thorrible\n8.\tvisible\n9.\tsensible\n10.\tincredible\n\nTop tip: if you can hear a whole root word, it is usually -able.\n"
  sheets: ["adorable; reliable; comfortable; enjoyable; noticeable; possible; horrible; visible; sensible; incredible"]
q2.txt:
  text: "Ms. Tran's 1st Grade\nWeek of 11/4\n\nSpelling words: bug, rug, sun, fun, cup, mud, bus, nut\nBonus words: jump, lunch\n\nMonday - rainbow write your words\nTuesday - put them in ABC order\nWednesday - write 3 sentences\nThursday - practice test with a grown-up\n"
  sheets: ["bug; rug; sun; fun; cup; mud; bus; nut; jump; lunch"]
  doubted: true
q3.txt:
  text: "WW1 KEY TERMS (Y9)\n\nAlliance – an agreement between countries to help each other\nMilitarism – building up strong armed forces\nImperialism – taking over other lands to build an empire\nTrench – a long ditch where soldiers sheltered\nNo man’s land – the ground between the two front lines\nConscription – being made to join the army by law\nPropaganda – one-sided information used to persuade\nArtillery – large, heavy guns\nArmistice – the agreement to stop fighting on 11 November 1918\nStalemate – when neither side can win\n"
  sheets: ["Alliance; Militarism; Imperialism; Trench; No man’s land; Conscription; Propaganda; Artillery; Armistice; Stalemate"]
q4.txt:
  text: "---------- Forwarded message ---------\nFrom: Karen Mills <k.mills@example.org>\nDate: Mon, 5 May 2025 at 08:12\nSubject: Yr 4 words wk 2\nTo: Josh Barry <j.barry@example.org>\n\nMorning Josh,\n\nCan you pop these on a sheet for me?\n\n   - wolves\n   - knives\n   - leaves\n   - shelves\n   - halves\n   - loaves\n   - thieves\n   - calves\n   - scarves\n\nTa,\nKaren\n\nThis email is confidential and intended only for the named recipient.\n"
  sheets: ["wolves; knives; leaves; shelves; halves; loaves; thieves; calves; scarves"]
q5.txt:
  text: "Mots de la semaine - 2e année immersion\nDictée vendredi le 18 octobre\n\nautomne\nfeuille\narbre\npomme\ncitrouille\nécureuil\nvent\njaune\nforêt\ntomber\n"
  sheets: ["automne; feuille; arbre; pomme; citrouille; écureuil; vent; jaune; forêt; tomber"]
  language: "fr"
q6.txt:
  text: "atom,smallest particle of an element\nproton,positive particle in the nucleus\nneutron,particle with no charge\nelectron,negative particle outside the nucleus\nisotope,same element with a different mass\nion,a charged particle\ncompound,two or more elements bonded together\nmixture,substances together but not bonded\natomic number,how many protons there are\n"
  sheets: ["atom; proton; neutron; electron; isotope; ion; compound; mixture; atomic number"]
q7.txt:
  text: "Third Class Spellings - Ms O'Shea\n\nWeek 14\nMon: batch, match, patch\nTues: itch, pitch, stitch\nWed: much, such, rich\nThurs: bench, lunch, pinch\n\nTest on Friday as usual.\n"
  sheets: ["batch; match; patch; itch; pitch; stitch; much; such; rich; bench; lunch; pinch"]
  doubted: true
q8.txt:
  text: "Unit 6 Jobs (2º ESO)\n\nnurse: enfermero/a\nfirefighter: bombero/a\nlawyer: abogado/a\nwaiter: camarero\nhairdresser: peluquero/a\nengineer: ingeniero/a\nshop assistant: dependiente\nfarmer: granjero/a\njournalist: periodista\nplumber: fontanero/a\n"
  sheets: ["nurse; firefighter; lawyer; waiter; hairdresser; engineer; shop assistant; farmer; journalist; plumber"]
  language: "en"
q9.txt:
  text: "Monday\nTuesday\nWednesday\nThursday\nFriday\nSaturday\nSunday\ntoday\ntomorrow\nyesterday\n"
  sheets: ["Monday; Tuesday; Wednesday; Thursday; Friday; Saturday; Sunday; today; tomorrow; yesterday"]
q10.txt:
  text: "Lesson 16 Word List\n\nBasic Words\n1. risen\n2. frozen\n3. broken\n4. chicken\n5. cousin\n6. button\n7. dozen\n8. reason\n9. lemon\n10. cabin\n\nChallenge Words\n11. oxygen\n12. comparison\n13. citizen\n\nGrade 4, Unit 4\nCopyright © Riverbend Publishing. All rights reserved.\n"
  sheets: ["risen; frozen; broken; chicken; cousin; button; dozen; reason; lemon; cabin; oxygen; comparison; citizen"]
q11.txt:
  text: "Drama vocab for Year 7 - to go on the wall\n\n* mime (acting without words)\n* freeze frame (a still picture made with bodies)\n* monologue (a long speech by one actor)\n* gesture (a movement of the hands or arms)\n* cue (the signal to speak or move)\n* prop (an object used on stage)\n* improvise (make it up as you go)\n* ensemble (the whole group working together)\n"
  sheets: ["mime (acting without words); freeze frame (a still picture made with bodies); monologue (a long speech by one actor); gesture (a movement of the hands or arms); cue (the signal to speak or move); prop (an object used on stage); improvise (make it up as you go); ensemble (the whole group working together)"]
q12.txt:
  text: "Topic words for next term\n\nRainforests:\ncanopy, emergent, understorey, humid, tropical, species,\nAmazon, deforestation, habitat, equator\n\nVikings:\nlongship, raid, Odin, shield, rune, settlement,\nScandinavia, monastery, saga\n\nElectricity:\ncircuit, battery, switch, bulb, buzzer, conductor, insulator, wire\n"
  sheets: ["canopy; emergent; understorey; humid; tropical; species; Amazon; deforestation; habitat; equator", "longship; raid; Odin; shield; rune; settlement; Scandinavia; monastery; saga", "circuit; battery; switch; bulb; buzzer; conductor; insulator; wire"]
q13.txt:
  text: "Room 9 kupu o te wiki - colours\n\nwhero = red\nkōwhai = yellow\nkākāriki = green\nkikorangi = blue\nmā = white\npango = black\nkaraka = orange\nmāwhero = pink\nparauri = brown\n"
  sheets: ["whero; kōwhai; kākāriki; kikorangi; mā; pango; karaka; māwhero; parauri"]
  language: "mi"
q14.txt:
  text: "Tutoring - Sam R. - session 12\nFloss rule (double f, l, s, z after a short vowel)\n\ncliff\nstuff\nspell\ndrill\ngrass\npress\nbuzz\nfizz\nsniff\nsmell\n\nNext time: review ck\n"
  sheets: ["cliff; stuff; spell; drill; grass; press; buzz; fizz; sniff; smell"]
q15.txt:
  text: "AP Psych Unit 2: Memory\n\n1. Encoding—getting information into memory\n2. Retrieval—getting information back out\n3. Chunking—grouping items into manageable units\n4. Mnemonic—a memory aid, often using imagery\n5. Long-term memory—the relatively permanent storehouse\n6. Hippocampus—brain area that processes explicit memories\n7. Priming—unconscious activation of associations\n8. Amnesia—loss of memory\n9. Rehearsal—conscious repetition\n"
  sheets: ["Encoding; Retrieval; Chunking; Mnemonic; Long-term memory; Hippocampus; Priming; Amnesia; Rehearsal"]
q16.txt:
  text: "Spelling Term 4\n\nWeek 1\t\tWeek 2\nbigger\t\tbiggest\nfaster\t\tfastest\ntaller\t\ttallest\nhotter\t\thottest\nnicer\t\tnicest\nfunnier\t\tfunniest\nolder\t\toldest\nwider\t\twidest\n"
  sheets: ["bigger; faster; taller; hotter; nicer; funnier; older; wider", "biggest; fastest; tallest; hottest; nicest; funniest; oldest; widest"]
q17.csv:
  text: "id,word,definition,level,date_added\n101,reluctant,not wanting to do something,2,2024-09-02\n102,fragile,easily broken,2,2024-09-02\n103,enormous,very large,1,2024-09-02\n104,peculiar,strange or odd,2,2024-09-02\n105,drowsy,half asleep,2,2024-09-03\n106,scarce,hard to find,3,2024-09-03\n107,gleam,to shine softly,2,2024-09-03\n108,timid,\"shy, easily frightened\",1,2024-09-03\n109,vanish,to disappear,1,2024-09-03\n"
  sheets: ["reluctant; fragile; enormous; peculiar; drowsy; scarce; gleam; timid; vanish"]
q18.csv:
  text: "Week,Rule,Spellings\n1,-ous,\"famous, nervous, dangerous, poisonous, enormous, jealous, various, fabulous\"\n2,-sion,\"division, invasion, confusion, decision, collision, television, explosion, revision\"\n3,-cian,\"musician, electrician, magician, politician, optician, technician, physician, mathematician\"\n"
  sheets: ["famous; nervous; dangerous; poisonous; enormous; jealous; various; fabulous", "division; invasion; confusion; decision; collision; television; explosion; revision", "musician; electrician; magician; politician; optician; technician; physician; mathematician"]
q19.tsv:
  text: "Spanish\tEnglish\tGender\nla camisa\tshirt\tf\nlos pantalones\ttrousers\tm\nla falda\tskirt\tf\nel vestido\tdress\tm\nlos zapatos\tshoes\tm\nla chaqueta\tjacket\tf\nel cinturón\tbelt\tm\nlos calcetines\tsocks\tm\nla gorra\tcap\tf\n"
  sheets: ["la camisa; los pantalones; la falda; el vestido; los zapatos; la chaqueta; el cinturón; los calcetines; la gorra"]
  language: "es"
q20.csv:
  text: "after,again,could,every,from,give,know,once,open,round,thank,walk\n"
  sheets: ["after; again; could; every; from; give; know; once; open; round; thank; walk"]
q21.csv:
  text: "Woodwork tools - Yr 8 Design & Tech,\n,\nTool,What it is for\ntenon saw,Making straight cuts\ncoping saw,Cutting curves\nchisel,Removing small pieces of timber\nmallet,Hitting without damaging the handle\ntry square,Marking right angles\nvice,Holding work on the bench\nplane,Shaving a surface smooth\nfile,Shaping edges\nbradawl,Starting a hole for a screw\n"
  sheets: ["tenon saw; coping saw; chisel; mallet; try square; vice; plane; file; bradawl"]
  doubted: true
q22.csv:
  text: "1,separate\n2,definitely\n3,necessary\n4,embarrass\n5,occasion\n6,rhythm\n7,privilege\n8,restaurant\n9,calendar\n10,vacuum\n11,license\n12,guarantee\n"
  sheets: ["separate; definitely; necessary; embarrass; occasion; rhythm; privilege; restaurant; calendar; vacuum; license; guarantee"]
q37.html:
  text: "<html><head><meta content=\"text/html; charset=UTF-8\" http-equiv=\"content-type\"><style>.c1{font-weight:700}.c0{font-size:12pt}</style></head><body class=\"doc-content\"><p class=\"title\"><span class=\"c1\">5th Grade Spelling</span></p><p><span class=\"c0\">Unit 3 Week 2 &ndash; test 12/13</span></p><p><span></span></p><ol start=\"1\"><li><span class=\"c0\">autograph</span></li><li><span class=\"c0\">biography</span></li><li><span class=\"c0\">paragraph</span></li><li><span class=\"c0\">telephone</span></li><li><span class=\"c0\">microphone</span></li><li><span class=\"c0\">symphony</span></li><li><span class=\"c0\">photograph&nbsp;</span></li><li><span class=\"c0\">telescope</span></li></ol><p><span class=\"c1\">Challenge Words</span></p><ol start=\"9\"><li><span class=\"c0\">choreography</span></li><li><span class=\"c0\">kaleidoscope</span></li></ol></body></html>\n"
  sheets: ["autograph; biography; paragraph; telephone; microphone; symphony; photograph; telescope; choreography; kaleidoscope"]
q38.html:
  text: "<!doctype html><html><head><title>Business Studies - Finance key terms</title></head><body><header><a href=\"/\">Dashboard</a> &gt; <a href=\"/bus\">Year 10 Business</a></header><h1>Finance key terms</h1>\n<p><b>Revenue</b> - money coming in from sales</p>\n<p><b>Profit</b> - what is left after costs</p>\n<p><b>Fixed costs</b> - do not change with output</p>\n<p><b>Break-even</b> - when income equals spending</p>\n<p><b>Overdraft</b> - short-term borrowing from a bank</p>\n<p><b>Cash flow</b> - money moving in and out</p>\n<p><b>Asset</b> - something a firm owns</p>\n<p><b>Dividend</b> - a payment to shareholders</p>\n<p><small>Last modified: Tuesday, 4 February 2025, 3:15 PM</small></p></body></html>\n"
  sheets: ["Revenue; Profit; Fixed costs; Break-even; Overdraft; Cash flow; Asset; Dividend"]
q39.md:
  text: "# Co-op week 11: Ancient Egypt\n\n## Read aloud\nChapters 2 and 3 of our history book.\n\n## Vocabulary\n1. **pharaoh** – a ruler of Egypt\n2. **papyrus** – paper made from reeds\n3. **scribe** – a person trained to write\n4. **sarcophagus** – a stone coffin\n5. **hieroglyphs** – picture writing\n6. **delta** – land at the mouth of a river\n7. **amulet** – a lucky charm\n8. **embalm** – to preserve a body\n\n## Supplies to bring\n- sugar cubes\n- glue\n- gold paint\n"
  sheets: ["pharaoh; papyrus; scribe; sarcophagus; hieroglyphs; delta; amulet; embalm"]
  doubted: true
q40.md:
  text: "## Year 7 literacy catch-up\n\n**Week 1:** beautiful, business, different, favourite, February, interesting, library, probably\n\n**Week 2:** although, beginning, decide, disappear, exercise, immediately, surprise, unfortunately\n\n> Ten minutes in tutor time, then test on Fridays.\n"
  sheets: ["beautiful; business; different; favourite; February; interesting; library; probably", "although; beginning; decide; disappear; exercise; immediately; surprise; unfortunately"]
hint in a column.txt:
  text: "Week 1\n\nrain   falls from clouds\ntrain   runs on rails\nsnail   Hint: it has a shell\n\nWeek 2\n\nboat   floats on water\ncoat   keeps you warm\nsnail   Hint: it has a shell\n"
  sheets: ["rain; train; snail", "boat; coat; snail"]
revision week.txt:
  text: "Week 1\nrain: falls from clouds\ntrain: runs on rails\nsnail: it has a shell\n\nWeek 2\nboat: floats on water\nrain: falls from clouds\nsnail: it has a shell\n"
  sheets: ["rain; train; snail", "boat; rain; snail"]
the same words for three weeks.txt:
  text: "Week 1\nrain: falls from clouds\ntrain: runs on rails\nWeek 2\nrain: falls from clouds\ntrain: runs on rails\nWeek 3\nrain: falls from clouds\ntrain: runs on rails\n"
  sheets: ["rain; train", "rain; train", "rain; train"]
