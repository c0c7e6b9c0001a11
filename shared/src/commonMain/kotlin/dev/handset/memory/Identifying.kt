package dev.handset.memory

import dev.handset.schema.forSearch

/** How a text identifies or locates someone. A search for any of [names] finds it, whatever its own words. */
enum class Identifying(internal val names: String) {
    Password("password"),
    Email("email mail address 邮箱"),
    Address("address home place 地址"),
    Birthday("birthday date age 生日"),
    Number("phone number account id 电话 号码"),
    Person("who name family people 名字 家人"),
}

/** Null only if nothing in [text] looks so. A wrong guess costs a search, and a miss would be in every prompt. */
fun identifyingIn(text: String): Identifying? {
    // "Remember" ends in the character for "live", and "wake me" starts as "call me" does.
    val folded = text.forSearch().replace(HARMLESS_PHRASES, " ")
    val words = wordsIn(folded).joinToString(" ", " ", " ")
    val unmeasured = text.replace(MEASURE, " ")
    return when {
        PASSWORD_WORDS.isIn(words) || givesPassword(text) -> Identifying.Password
        EMAIL.containsMatchIn(folded) -> Identifying.Email
        ADDRESS_WORDS.isIn(words) || UNSPACED_ADDRESS.containsMatchIn(folded) -> Identifying.Address
        WHEREABOUTS.containsMatchIn(text) -> Identifying.Address
        BIRTH_WORDS.isIn(words) || DATE.containsMatchIn(unmeasured.forSearch()) -> Identifying.Birthday
        HOUSE_NUMBER.containsMatchIn(unmeasured) -> Identifying.Address
        NUMBER_WORDS.isIn(words) || NUMBER.containsMatchIn(unmeasured.forSearch()) -> Identifying.Number
        NAME_WORDS.isIn(words) || namesSomeone(text) || tellsOfRelative(folded, words) -> Identifying.Person
        else -> null
    }
}

private val HARMLESS_PHRASES =
    Regex("记住|記住|叫我起床|address(?:ed)? (?:me|the user)(?! as)|call me (?:only|if|when|after)|^pin (?:my|the) ")

/** Also a handle, and a link with a path, which may be someone's page. */
private val EMAIL = Regex("""@ ?[\p{L}\p{N}]|[ (\[]at[ )\]].{1,30}[ (\[]dot[ )\]]|[a-z]\.[a-z]{2,6}/[\p{L}\p{N}~]""")

private val UNSPACED_ADDRESS = Regex(
    "[路街巷弄道村] ?[0-9零一二三四五六七八九十百]+ ?[号號]|[省市].{1,6}[区區县縣路街镇]|[0-9] ?(?:室|栋|幢|楼)|在.{1,12}(?:工作|上班|上学|读书|任职)",
)

private val WHEREABOUTS = Regex(
    """(?:I am|I['’]m|[Uu]ser is|I study|studies|[Ii]ch bin) (?:in|at|near|aus) \p{Lu}|""" +
        """(?i:(?<![a-z])(?:home|work|office|location|city|town)|家|公司) ?[:：=]""",
)

/** Times, amounts and sizes, whose digits say nothing of anyone. */
private val MEASURE = Regex(
    """(?<![\p{L}\p{Nd}.,/+-])(?:[0-2]?[0-9][:：][0-5][0-9](?: ?[ap]m)?(?: ?[-–] ?[0-2]?[0-9]:[0-5][0-9])?(?![0-9])|""" +
        """\p{Sc} ?[0-9]{1,6}(?:[.,][0-9]{2,3})?(?![0-9])|""" +
        """[0-9]{1,5}(?:[.,][0-9]{1,3})?(?: ?[-–] ?[0-9]{1,4})?[ -]?(?:[%°\p{Sc}]|(?:$UNITS)(?!\p{L})))|""" +
        """(?<![0-9A-Za-z.-])[0-9]{1,5} ?(?:点|分钟|小时|元|块|步|字|度|公里|米|千卡)|(?<!\p{L})(?:mp[34]|[345]g|b12)(?![0-9])""",
    RegexOption.IGNORE_CASE,
)

/** Such as `12 Elm` and `Kastanienallee 5`, but not the first word of a sentence. */
private val HOUSE_NUMBER = Regex(
    """\p{Nd}[a-zA-Z]?,? \p{Lu}\p{Ll}|[\p{L},] \p{Lu}[\p{L}.]+,? \p{Nd}|(?:weg|allee|platz|gasse|damm|ring|str\.?) \p{Nd}""",
)

private val DATE = Regex(
    """(?<![0-9.])[0-3]?[0-9](?:/[0-3]?[0-9](?![0-9])|\.[01]?[0-9]\.)|[0-9一二三四五六七八九十] ?[月월] ?[0-9初一二三四五六七八九十]|""" +
        """[0-9](?:st|nd|rd|th|er|\.)? ?(?:of |de )?(?:$MONTHS)(?!\p{L})|(?<!\p{L})(?:$MONTHS)\.? (?:the )?[0-9]""",
)

/** Four digits however they are grouped or spelt, or letters mixed with digits, as in a postcode or a number plate. */
private val NUMBER = Regex(
    """[0-9](?:[\p{Pd} .,/()*_]{0,3}[0-9]){3}|[a-z]-?[0-9]|[0-9](?!st|nd|rd|th)[a-z]|[零〇幺一二三四五六七八九]{4}|""" +
        """(?:(?:zero|oh|one|two|three|four|five|six|seven|eight|nine)(?:[ ,-]+|[.]?$)){4}""",
)

private fun namesSomeone(text: String): Boolean {
    fun MatchResult.isName() = wordsIn(groupValues[1].forSearch()).none { it in NO_NAMES }
    val isOfTaste = TASTE.containsMatchIn(text)
    return listOf(FULL_NAME, INTRODUCTION, CHINESE_NAME).any { form -> form.findAll(text).any { it.isName() } } ||
        (!isOfTaste && (THIRD_PERSON.findAll(text).any { it.isName() } || IS_MINE.containsMatchIn(text)))
}

private const val NAME = """\p{Lu}\p{Ll}[\p{L}'’-]*"""
private val FULL_NAME = Regex("""(?<=[\p{L},:] )($NAME $NAME)""")
private val INTRODUCTION = Regex("""(?:I am|I['’]m|[Uu]ser is|[Ii]ch bin|[Jj]e suis|[Ss]oy|[Nn]ame:) ($NAME)""")

/** The commonest family names that seldom start another word. */
private const val SURNAMES = "[王李张刘陈杨赵吴徐孙朱胡郭何罗郑梁谢宋唐邓冯曹彭肖董袁潘蒋蔡杜魏]"
private val CHINESE_NAME = Regex("((?:我|用户)是$SURNAMES|^[小老]?$SURNAMES.{0,2}是)")
private val THIRD_PERSON =
    Regex("""(?:^|[.;] )($NAME(?: $NAME)?)(?:['’]s| is| was| has| ist| est| es| =|, my|, our| \(my) """)
private val IS_MINE = Regex(" (?:is|are) (?:my|our|(?:the )?user['’]s) |是(?:我|用户)的", RegexOption.IGNORE_CASE)
private val TASTE = Regex("prefer|favou?rite|default|usual|liebling|喜欢|最爱|常用|默认", RegexOption.IGNORE_CASE)

/** "Never ring Mum after nine" says what to do, and not who she is. */
private fun tellsOfRelative(folded: String, words: String): Boolean {
    val followers = RELATION_WORDS.wordsAfterEachIn(words).ifEmpty { return false }
    if (CHINESE_INSTRUCTION.containsMatchIn(folded)) return folded.any { it in "是叫" }
    return !INSTRUCTION.containsMatchIn(folded) || followers.any { it !in AFTER_AN_OBJECT } || '(' in folded
}

private val INSTRUCTION = Regex("^(?:always|never|don't|do not|only|when|before|ask|answer|reply|write|text|call|use) ")
private val CHINESE_INSTRUCTION = Regex("^(?:请|总是|永远)?(?:不要|别|给|回复)")
private val AFTER_AN_OBJECT =
    "in on at by to after before with without first unless when only during or and a use keep".split(' ').toSet() + ""

/** Whether it names a password or a code, and gives one. */
internal fun givesPassword(text: String): Boolean {
    val folded = text.forSearch().replace(OTHER_CODES, " ")
    return PASSWORD_GIVEN.containsMatchIn(folded) || CODE_GIVEN.containsMatchIn(folded)
}

private val OTHER_CODES =
    Regex("(?:post|postal|zip|area|country|dialling|sort|dress|tax|swift) ?code|code postal|codigo postal")
private val PASSWORD_GIVEN = Regex(
    """(?:${PASSWORD_NAMES.forSearch()})(?![a-z])(?: (?:for|to|of|at|on|fur|de) [^:=,.]{1,30}?)?""" +
        """(?: ?[:=是为為は] ?| (?:is|was|ist|lautet|est|es|e):? | (?=[!-~]*[0-9]))['"「]?""" +
        """(?!(?:in|on|not|never|kept|stored|saved|needed|required|asked|wrong) )[!-~]{3}""",
)
private val CODE_GIVEN = Regex(
    """(?:code|codigo|codice|(?<![a-z])(?:pin|otp|tan|cvv|cvc)|combination|код|验证码|驗證碼|コード|인증번호)(?![a-z])""" +
        """(?: (?:for|to|of|fur|de) [^:=,.]{1,30}?)?(?: number)?(?: ?[:=是为為は]| is| was| ist| est| es)? ?[#*]?[0-9](?:[ -]?[0-9]){2}""",
)
