package dev.handset.tools.files.document

/** What [text] looks like in [font]. Symbol fonts draw signs for letters, and for the same codes from U+F000 on. */
internal fun inFont(text: String, font: String?, drawsLetters: Boolean = true): String {
    val name = font?.takeIf { it.length <= MAX_FONT_NAME }?.trim('\'', '"', ' ')
    val family = name?.let(::signFamilyOf)
    val signs = SIGNS[family]
    val isSymbolic = drawsLetters && family != null
    if (!isSymbolic && text.none { it in PRIVATE_CODES }) return text
    return buildString {
        for (char in text) {
            val isSign = char in PRIVATE_CODES || (isSymbolic && char in '!'..'ÿ' && char != '\u00A0')
            val code = char.code and 0xFF
            when {
                !isSign -> append(char)
                code == ' '.code -> append(' ')
                else -> append(signs?.get(code - ' '.code)?.takeIf { it != NO_SIGN } ?: unknownSign(code, name))
            }
            checkLength(length)
        }
    }
}

/** The family of a font that draws signs for letters, or null. [name] may have the prefix of a PDF's subset. */
internal fun signFamilyOf(name: String?): String? {
    val plain = name.orEmpty().substringAfterLast('+').take(MAX_FONT_NAME).replace(" ", "").lowercase()
    return FAMILIES.entries.find { it.value.matches(plain) }?.key
}

/** A sign that is given by its number. Those of a symbol font are below 256. */
internal fun signOf(code: Int?, font: String?) = when (code) {
    null, !in 0x20..0x10FFFF, in 0xD800..0xDFFF -> leftOut("symbol")
    in 0..0xFFFF -> inFont("${code.toChar()}", font)
    else -> charArrayOf((0xD7C0 + (code shr 10)).toChar(), (0xDC00 + (code and 0x3FF)).toChar()).concatToString()
}

/** A bullet is a dash, unless it is a box, a tick or a cross, which say something. */
internal fun bulletOf(sign: String?, font: String?) =
    inFont(sign.orEmpty().take(2), font).let { if (it.length == 1 && it in "☐☑☒✓✔✗✘") "- $it" else "-" }

private fun unknownSign(code: Int, font: String?) = leftOut("symbol $code${font?.let { " of the font $it" }.orEmpty()}")

private const val MAX_FONT_NAME = 64
private const val NO_SIGN = "¤"
private val PRIVATE_CODES = '\uF020'..'\uF0FF'

internal const val SYMBOL = "symbol"
internal const val DINGBATS = "dingbats"

/** Each family with its names and those of its clones. Segoe UI Symbol, OpenSymbol and the like are text fonts. */
private val FAMILIES = mapOf(
    SYMBOL to "symbol|standardsym(?:bols)?l?|s050000l",
    DINGBATS to "(?:itc)?(?:zapf-?)?dingbats|d050000l|monotypesorts",
    "wingdings 2" to "wingdings[-_]?2",
    "wingdings 3" to "wingdings[-_]?3",
    "wingdings" to "wingdings",
    "webdings" to "webdings",
    "marlett" to "marlett",
    "mt extra" to "mt-?extra",
).mapValues { (_, names) -> Regex("(?:$names)(?:mt|ps|itc|std|bt|neu|regular|medium|bold|italic)*(?:[-,_.].*)?") }

/** Unicode's equivalents of the codes from 32 to 255. Boxes, ticks and plain arrows take their best-known forms. */
private val SIGNS = mapOf(
    SYMBOL to
        " !∀#∃%&∋()*+,−./0123456789:;<=>?" +
        "≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_" +
        "‾αβχδεφγηιϕκλµνοπθρστυϖωξψζ{|}~¤" +
        "¤¤¤¤¤¤¤¤¤¤¤¤¤¤¤¤¤¤¤¤¤¤¤¤¤¤¤¤¤¤¤¤" +
        "€ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…⏐⎯↵" +
        "ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓" +
        "◊⟨®©™∑⎛⎜⎝⎡⎢⎣⎧⎨⎩⎪¤⟩∫⌠⎮⌡⎞⎟⎠⎤⎥⎦⎫⎬⎭¤",
    "wingdings" to
        " 🖉✂✁👓🕭🕮🕯🕿✆🖂🖃📪📫📬📭🗀🗁🗎🗏🗐🗄⌛🖮🖰🖲🖳🖴🖫🖬✇✍" +
        "🖎✌🖏👍👎☜☞☝☟🖐☺😐☹💣🕱🏳🏱✈☼🌢❄🕆✞🕈✠✡☪☯🕉☸♈♉" +
        "♊♋♌♍♎♏♐♑♒♓🙰🙵●🔾◼☐☐☐☐🞟⧫◆❖⬩☒⮹⌘🏵🏶🙶🙷▯" +
        "🄋➀➁➂➃➄➅➆➇➈➉🄌➊➋➌➍➎➏➐➑➒➓🙢🙠🙡🙣🙞🙜🙝🙟∙•" +
        "⬝⭘🞆🞈🞊🞋🔿▪☐🟁🟅★🟋🟏🟓🟑⯐⌖⯎⯏⯑✪✰🕐🕑🕒🕓🕔🕕🕖🕗🕘" +
        "🕙🕚🕛⮰⮱⮲⮳⮴⮵⮶⮷🙪🙫🙕🙔🙗🙖🙐🙑🙒🙓⌫⌦⮘⮚⮙⮛⮈⮊⮉⮋←" +
        "→↑↓🡬🡭🡯🡮🡸🡺🡹🡻🡼🡽🡿🡾⇦⇨⇧⇩⬄⇳⬁⬀⬃⬂🢬🢭✗✓☒☑¤",
    "wingdings 2" to
        " 🖊🖋🖌🖍✄✀🕾🕽🗅☐🗇🗈🗉🗊🗋🗌🗍📋🗑🗔🖵🖶🖷🖸🖭🖯🖱🖒🖓🖘🖙" +
        "🖚🖛👈👉🖜🖝🖞🖟🖠🖡👆👇🖢🖣🖑✗✓☒☑☒☒⮾⮿🛇⦸🙱🙴🙲🙳‽🙹🙺" +
        "🙻🙦🙤🙥🙧🙚🙘🙙🙛⓪①②③④⑤⑥⑦⑧⑨⑩⓿❶❷❸❹❺❻❼❽❾❿¤" +
        "☉🌕☽☾⸿✝🕇🕜🕝🕞🕟🕠🕡🕢🕣🕤🕥🕦🕧🙨🙩⋅🞄⦁●○🞅🞇🞉⊙⦿🞌" +
        "🞍◾■☐🞑🞒🞓🞔▣🞕🞖🞗🞘⬩⬥◇🞚◈🞛🞜🞝🞞⬪⬧◊🞠◖◗⯊⯋⯀⯁" +
        "⬟⯂⬣⬢⯃⯄🞡🞢🞣🞤🞥🞦🞧🞨🞩🞪🞫🞬🞭🞮🞯🞰🞱🞲🞳🞴🞵🞶🞷🞸🞹🞺" +
        "🞻🞼🞽🞾🞿🟀🟂🟄🟆🟉🟊✶🟌🟎🟐🟒✹🟃🟇✯🟍🟔⯌⯍※⁂¤¤¤¤¤¤",
    "webdings" to
        " 🕷🕸🕲🕶🏆🎖🖇🗨🗩🗰🗱🌶🎗🙾🙼🗕🗖🗗⏴⏵⏶⏷⏪⏩⏮⏭⏸⏹⏺🗚🗳" +
        "🛠🏗🏘🏙🏚🏜🏭🏛🏠🏖🏝🛣🔍🏔👁👂🏞🏕🛤🏟🛳🕬🕫🕨🔈🎔🎕🗬🙽🗭🗪🗫" +
        "⮔✔🚲☐🛡📦🛱⬛🚑🛈🛩🛰🟈🕴⬤🛥🚔🗘✗❓🛲🚇🚍⛳⦸⊖🚭🗮⏐🗯🗲¤" +
        "🚹🚺🛉🛊🚼👽🏋⛷🏂🏌🏊🏄🏍🏎🚘🗠🛢💰🏷💳👪🗡🗢🗣✯🖄🖅🖃🖆🖹🖺🖻" +
        "🕵🕰🖽🖾📋🗒🗓🕮📚🗞🗟🗃🗂🖼🎭🎜🎘🎙🎧💿🎞📷🎟🎬📽📹📾📻🎚🎛📺💻" +
        "🖥🖦🖧🕹🎮🕻🕼📟🖁🖀🖨🖩🖿🖪🗜🔒🔓🗝📥📤🕳🌣🌤🌥🌦☁🌨🌧🌩🌪🌬🌫" +
        "🌜🌡🛋🛏🍽🍸🛎🛍Ⓟ♿🛆🖈🎓🗤🗥🗦🗧🛪🐿🐦🐟🐕🐈🙬🙮🙭🙯🗺🌍🌏🌎🕊",
).mapValues { (_, signs) ->
    signs.indices.filterNot { signs[it].isLowSurrogate() }
        .map { signs.substring(it, it + if (signs[it].isHighSurrogate()) 2 else 1) }
}
