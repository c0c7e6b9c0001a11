package dev.handset.memory

import dev.handset.schema.forSearch

/** Words and phrases, parted by commas. One that ends in `*` starts a word, and one that starts with it ends one. */
internal class WordList(vararg lists: String) {
    private val entries = lists.flatMap { it.split(',') }.map(String::trim).map { entry ->
        val before = if (entry.startsWith('*')) "" else " "
        val after = if (entry.endsWith('*')) "" else " "
        wordsIn(entry.forSearch()).joinToString(" ", before, after)
    }

    /** [words] are folded, with a space before and after each. */
    fun isIn(words: String) = entries.any { it in words }

    /** The word after each that stands in [words], which at the end is empty. */
    fun wordsAfterEachIn(words: String): List<String> =
        entries.flatMap { words.split(it).drop(1) }.map { it.substringBefore(' ') }
}

internal const val PASSWORD_NAMES = "password|passphrase|passcode|api key|seed phrase|recovery phrase|passwort|" +
    "kennwort|wachtwoord|mot de passe|contraseña|senha|hasło|heslo|şifre|lösenord|salasana|пароль|" +
    "密码|密碼|口令|パスワード|暗証番号|비밀번호"

internal val PASSWORD_WORDS = WordList(
    PASSWORD_NAMES.replace("|", "*, "),
    "비밀번호*, *passwort, pwd, pw, pin, otp, login, token, secret, door code, gate code, alarm code, access code",
    "security code, security question, security answer, safe word, maiden name, combination, geheimzahl, 验证码, 门禁",
)

internal val ADDRESS_WORDS = WordList(
    "address, street, avenue, ave, road, rd, lane, boulevard, blvd, apartment, apt, postcode, zip, postal, po box",
    "live in, live at, live on, live near, live next, live above, live opposite, lives, living in, living at, reside*",
    "home is, house is, flat is, office is, work is, school, gym is, hometown, home town, home city, city is, based in",
    "moved to, am from, m from, is from, located, location is, neighbourhood, neighborhood, staying at, stays at",
    "work at, works at, work for, works for, work in, works in, workplace, employer, studies at, study at, spare key",
    "*adresse, anschrift, *straße, wohne, wohnt, wohnen, wohnort, wohnung, arbeite bei, arbeitet bei, postleitzahl",
    "employed by, employed at, job at, rent a room, rent a flat, rents, student at, 就读, 任职",
    "lebe in, lebt in, bor i, bor på, asun, bydlím, tinggal di, alamat, sống ở, địa chỉ, ที่อยู่",
    "rue, habite*, domicile, travaille chez, travaille à, dirección, calle, avenida, vivo, vive, trabajo en, trabaja en",
    "indirizzo, piazza, viale, abito, abita, endereço, rua, moro, mora, adres*, *straat, woon, woont, ulica, mieszka*",
    "sokak, sokağı, cadde*, mahalle*, oturuyor*, адрес*, улиц*, ул, проспект*, живу, живет, квартир*, работаю в",
    "住在, 住址, 地址, 家在, 家住, 我住, 用户住, 居住, 老家, 搬到, 小区, 公寓, 大厦, 单元, 邮编, 门牌, 公司在, 公司是, 学校, 幼儿园",
    "住所, 住んで, 丁目, 番地, 在住, 주소*, 살아요, 살고, 삽니다, 아파트*, *عنوان*, شارع, أسكن, पता, रहता, रहती",
)

internal val BIRTH_WORDS = WordList(
    "birthday*, birth*, born, dob, bday, anniversary, years old, year old, aged, age is, *geburtstag, geburtsdatum",
    "geboren, jahre alt, anniversaire, naissance, cumpleaños, nacimiento, nací, compleanno, nascita, aniversário",
    "verjaardag, urodziny, doğum*, рождения, родил*, 生日, 出生, 生于, 纪念日, 岁, 誕生日, 生年月日, 생일*, *ميلاد*, जन्मदिन",
)

internal val NUMBER_WORDS = WordList(
    "number is, passport, iban, ssn, social security, plate is, licence plate, license plate, number plate, username, user name",
    "instagram is, telegram is, twitter is, wechat is, account is",
    "id is, handle is, email is, mail is, *nummer, *ausweis, kennzeichen, numéro, паспорт*, номер*",
    "身份证, 护照, 账号, 帐号, 卡号, 车牌, 手机号, 号码, 微信号, 工号, 学号, 邮箱是, 番号, 번호*",
)

internal val NAME_WORDS = WordList(
    "name is, named, is called, call me, calls me, be called, call the user, goes by, go by, known as, nickname, surname",
    "first name is, full name, sign as, sign off as, mr, mrs, dr, prof, married, engaged to, dating",
    "heiße, heißt, name ist, nenn mich, nenne mich, herr, appelle, me llamo, se llama, nombre es, chiamo, chiama",
    "nome é, me chamo, heet, nazywam, benim adım, зовут, 我叫, 用户叫, 名叫, 名字, 姓名, 我姓, 叫我, 称呼, 先生, 女士",
    "名前, と申します, 이름*, اسمي, नाम",
)

internal val RELATION_WORDS = WordList(
    "wife, husband, spouse, partner, girlfriend, boyfriend, fiancé, fiancée, ex, mother, father, mum, mom, dad, parents",
    "son, sons, daughter, daughters, child, children, kid, kids, baby, sister, brother, aunt, uncle, cousin, niece",
    "nephew, grandma, grandpa, grandmother, grandfather, grandson, granddaughter, friend, neighbour, neighbor, roommate",
    "flatmate, boss, manager, colleague, coworker, landlord, landlady, doctor, gp, dentist, therapist, lawyer, teacher",
    "brothers, sisters, twins, accountant, nanny, babysitter, cleaner, plumber, hairdresser, emergency contact",
    "frau, ehefrau, mann, ehemann, mutter, vater, mama, papa, sohn, tochter, schwester, bruder, oma, opa, tante, onkel",
    "freund, freundin, mein chef, chefin, kollege, kollegin, nachbar, nachbarin, *arzt, *ärztin, vermieter",
    "femme, mari, mère, père, fils, fille, sœur, frère, ami, amie, copain, copine, médecin, voisin, voisine",
    "esposa, esposo, marido, mujer, madre, padre, hijo, hija, hermana, hermano, novia, novio, amigo, amiga, jefe, jefa",
    "moglie, marito, figlio, figlia, sorella, fratello, mãe, pai, filho, filha, irmã, irmão, vrouw, moeder, vader, zus",
    "broer, żona, mąż, siostra, eşim, annem, babam, жена, жену, муж, мужа, мама, папа, сын*, дочь, дочк*, сестр*, брат",
    "老婆, 老公, 妻, 丈夫, 太太, 爱人, 妈, 爸, 母亲, 父亲, 儿子, 女儿, 孩子, 哥, 姐, 弟, 妹, 爷爷, 奶奶, 外婆, 外公, 阿姨, 叔, 舅",
    "朋友, 男友, 女友, 室友, 同事, 同学, 老板, 领导, 经理, 房东, 邻居, 医生, 牙医, 律师, 老师, 息子, 娘, 上司, 母は, 父は, 夫は",
    "아내*, 남편*, 엄마*, 아빠*, 아들*, 딸*, زوجتي, زوجي, أمي, أبي, पत्नी, पति, माँ",
)

/** Capitalised words that are nobody's name. */
internal val NO_NAMES = LANGUAGES + (
    "user the it this that there what i my vegetarian vegan vegetarier vegetarierin veganer veganerin google maps " +
        "apple youtube amazon microsoft samsung music play not disturb celsius fahrenheit monday tuesday wednesday " +
        "thursday friday saturday sunday breakfast lunch dinner coffee tea bedtime metric markdown " +
        "nutzer nutzerin benutzer benutzerin muslim jewish christian catholic hindu buddhist"
    ).split(' ')

internal const val UNITS = "am|pm|a\\.m|p\\.m|h|hours?|hrs?|o'clock|uhr|min|mins|minutes?|minuten|s|seconds?|days?|" +
    "weeks?|km|m|cm|miles?|kg|g|mg|lbs?|ml|l|k|p|x|kcal|calories|steps|schritte|words|wörter|characters|sentences|" +
    "sätze|lines|spaces|percent|prozent|degrees|grad|euros?|eur|dollars?|usd|pounds|yuan|mb|gb"

/** Folded, in English, German, French, Spanish, Italian, Portuguese and Russian. */
internal const val MONTHS =
    "jan|feb|mar|apr|may|jun|jul|aug|sept?|oct|nov|dec|january?|february?|march|april|june|july|august|" +
        "september|o[ck]tober|november|de[cz]ember|marz|mai|juni|juli|janvier|fevrier|mars|avril|juin|juillet|aout|" +
        "septembre|octobre|novembre|decembre|enero|febrero|marzo|abril|mayo|junio|julio|agosto|septiembre|octubre|" +
        "noviembre|diciembre|gennaio|febbraio|aprile|maggio|giugno|luglio|settembre|ottobre|dicembre|janeiro|" +
        "fevereiro|marco|maio|junho|julho|setembro|outubro|novembro|dezembro|января|февраля|марта|апреля|мая|июня|" +
        "июля|августа|сентября|октября|ноября|декабря"
