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
