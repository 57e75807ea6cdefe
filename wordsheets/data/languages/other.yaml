# What is assumed where a spec names no language, or one with no file here.

# Names that a spec may give instead of a tag.
names: {Arabic: ar, Dutch: nl, English: en, French: fr, German: de, Greek: el, Hebrew: he,
  Hindi: hi, Italian: it, Polish: pl, Portuguese: pt, Russian: ru, Spanish: es, Turkish: tr,
  Ukrainian: uk, Welsh: cy}

# What a table's column of each language may be headed, besides its tag.
headings:
  ar: arabic|arabe|árabe|العربية|عربي
  cy: welsh|cymraeg
  de: german|deutsch|allemand|alemán|tedesco|duits
  el: greek|ελληνικά
  en: english|eng|anglais|inglés|ingles|inglês|inglese|englisch|engels|angielski|saesneg|ingilizce|английский|англійська|英語|英语|영어
  es: spanish|español|espanol|espagnol|spanisch|spagnolo|castellano
  fr: french|français|francais|francés|französisch|francese|frans
  he: hebrew|עברית
  hi: hindi|हिंदी|हिन्दी
  it: italian|italiano|italien|italienisch
  ja: japanese|日本語
  ko: korean|한국어
  la: latin|latein
  nl: dutch|nederlands
  pl: polish|polski
  pt: portuguese|português|portugues
  ru: russian|русский
  sv: swedish|svenska
  tr: turkish|türkçe
  uk: ukrainian|українська
  zh: chinese|mandarin|中文

# The languages to choose from, by the script of the words.
languages:
  Latin: [en]
  Greek: [el]
  Cyrillic: [ru, uk]
  Hebrew: [he]
  Arabic: [ar]
  Devanagari: [hi]
  Bengali: [bn]
  Tamil: [ta]
  Thai: [th]
  Han: [zh]
  Hiragana: [ja]
  Katakana: [ja]
  Hangul: [ko]

# Filler for scripts with no language file. The words' own letters are added to it.
stock:
  Armenian: Ա Բ Գ Դ Ե Զ Թ Ի Լ Խ Ծ Կ Հ Ղ Մ Յ Ն Շ Ո Չ Պ Ջ Ռ Ս Վ Տ Ր Ց Ւ Փ Ք
  Georgian: ა ბ გ დ ე ვ ზ თ ი კ ლ მ ნ ო პ რ ს ტ უ ფ ქ ღ ყ შ ჩ ც ძ წ ხ ჯ
  Bengali: অ আ ই উ এ ও ক খ গ ঘ চ ছ জ ট ড ত থ দ ধ ন প ফ ব ভ ম র ল শ স হ কা কি কে তা তি তে না নি নে বা বি মা রা রি রে লা লি সা
  Tamil: அ ஆ இ உ எ ஒ க ச ட த ந ப ம ய ர ல வ ழ ள ற ன க் ட் த் ப் ம் ர் ல் ன் கா கி கு தி து பா பி பு மா மி ரி லை வி
  Thai: ก ข ค ง จ ช ด ต ถ ท น บ ป ผ พ ฟ ม ย ร ล ว ส ห อ ะ า เ แ โ ไ กั ดี ที มี รั ลู วั สุ
  Han: 一 二 三 人 大 小 中 上 下 山 川 水 火 木 金 土 日 月 天 田 手 足 目 口 耳 心 力 子 女 白 石 雨 花 草 竹 米 牛 羊 虫 文 字 本 年 生 先 左 右 出 入 立
  Hiragana: あ い う え お か き く け こ さ し す せ そ た ち つ て と な に ぬ ね の は ひ ふ へ ほ ま み む め も や ゆ よ ら り る れ ろ わ ん
  Katakana: ア イ ウ エ オ カ キ ク ケ コ サ シ ス セ ソ タ チ ツ テ ト ナ ニ ヌ ネ ノ ハ ヒ フ ヘ ホ マ ミ ム メ モ ヤ ユ ヨ ラ リ ル レ ロ ワ ン
  Hangul: 가 나 다 라 마 바 사 아 자 차 하 고 노 도 로 모 소 오 구 두 무 수 우 주 기 리 미 비 시 이 지 강 산 물 달 별 손 문 학 교

# Letters that come after Z, in languages with no file. A ~ files a letter after the one before it.
orders:
  da: {sorts_as: {Æ: Z~A, Ø: Z~B, Å: Z~C}}
  fi: {sorts_as: {Å: Z~A, Ä: Z~B, Ö: Z~C}}
  nb: {sorts_as: {Æ: Z~A, Ø: Z~B, Å: Z~C}}
  "no": {sorts_as: {Æ: Z~A, Ø: Z~B, Å: Z~C}}
  sv: {sorts_as: {Å: Z~A, Ä: Z~B, Ö: Z~C}}

# The Windows code pages of languages with no file, where that is not Windows-1252.
code_pages:
  az: windows-1254
  be: windows-1251
  bg: windows-1251
  bs: windows-1250
  cs: windows-1250
  et: windows-1257
  fa: windows-1256
  hr: windows-1250
  hu: windows-1250
  ja: cp932
  ko: cp949
  lt: windows-1257
  lv: windows-1257
  mk: windows-1251
  ro: windows-1250
  sk: windows-1250
  sl: windows-1250
  sr: windows-1251
  sr-Latn: windows-1250
  th: cp874
  ur: windows-1256
  vi: windows-1258
  zh: gbk
  zh-HK: cp950
  zh-Hant: cp950
  zh-MO: cp950
  zh-TW: cp950
