package dev.handset.tools.files.document

import kotlin.math.abs

/** Symbol has these signs itself, or some that look the same. */
private const val OWN_SIGNS = "-·®¬µ×÷©"

/** Some are also the codes of other signs, which are this wide, in thousandths of the font's size. */
private val WIDTHS_AS_CODES = mapOf('®' to 987, '¬' to 987, 'µ' to 713, '×' to 250)

/** Unicode's block of dingbats has the font's order, and holes for the signs that it held already. */
private val DINGBATS_ELSEWHERE = "%*+Hlnstuw¨©ª«ÕÖ×".zip("☎☛☞★●■▲▼◆◗♣♦♥♠→↔↕").toMap()

/** Programs map a sign to itself, to a private code, or to the letter that has its code. */
internal fun signText(text: String, family: String, width: () -> Float): String = when (family) {
    SYMBOL -> inFont(text, SYMBOL, drawsLetters = text.singleOrNull()?.isCodeOfSymbol(width) == true)
    DINGBATS -> text.map(::dingbatOf).joinToString("")
    else -> inFont(text, family)
}

private fun Char.isCodeOfSymbol(width: () -> Float) =
    this !in OWN_SIGNS || WIDTHS_AS_CODES[this]?.let { abs(it - width()) < 10 } == true

private fun dingbatOf(char: Char): Char {
    val code = if (char in '\uF020'..'\uF0FF') char - 0xF000 else char
    return DINGBATS_ELSEWHERE[code] ?: when (code) {
        in '!'..'~' -> '✁' + (code - '!')
        in '¬'..'µ' -> '①' + (code - '¬')
        in '¡'..'þ' -> '❡' + (code - '¡')
        else -> code
    }
}
