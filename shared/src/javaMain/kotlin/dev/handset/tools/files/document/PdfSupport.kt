package dev.handset.tools.files.document

import dev.handset.tools.files.Unreadable
import dev.handset.tools.files.showSize
import dev.handset.tools.files.unreadable
import kotlinx.coroutines.CancellationException
import okio.BufferedSource
import java.text.Bidi
import java.text.Normalizer

internal actual fun drawPdfGuarded(source: BufferedSource, pages: PdfPages) = guarded { drawPdf(source, pages) }

internal actual fun renderPdfGuarded(source: BufferedSource, number: Int) = guarded { renderPdf(source, number) }

private fun <T> guarded(work: () -> T): T = try {
    work()
} catch (failure: Exception) {
    if (failure is Unreadable || failure is CancellationException) throw failure
    // The library has no type of its own for this.
    if (generateSequence<Throwable>(failure) { it.cause }.any { "memory exceeded" in it.message.orEmpty() }) {
        unreadable("it unpacks to over ${showSize(PdfPages.MAX_MEMORY)}, the limit")
    }
    unreadable("it is a damaged PDF")
} catch (_: StackOverflowError) {
    unreadable("it is nested too deeply")
} catch (_: OutOfMemoryError) {
    unreadable("it needs more memory than the phone allows")
}

internal actual fun typedOrder(drawn: List<String>): String {
    val pieces = drawn.map { if (it.any(::isPrintForm)) Normalizer.normalize(it, Normalizer.Form.NFKC) else it }
    val firsts = CharArray(pieces.size) { pieces[it].firstOrNull() ?: ' ' }
    if (!Bidi.requiresBidi(firsts, 0, firsts.size)) return pieces.joinToString("")
    val letters = firsts.filter { it.isLetter() }
    val isRightToLeft = letters.count { it in '\u0590'..'\u08FF' } * 2 >= letters.size
    val bidi = Bidi(String(firsts), if (isRightToLeft) Bidi.DIRECTION_RIGHT_TO_LEFT else Bidi.DIRECTION_LEFT_TO_RIGHT)
    val levels = ByteArray(pieces.size) { bidi.getLevelAt(it).toByte() }
    val typed = Array(pieces.size) { if (levels[it] % 2 == 1) MIRRORED[pieces[it]] ?: pieces[it] else pieces[it] }
    // The reordering is its own inverse.
    Bidi.reorderVisually(levels, 0, typed, 0, typed.size)
    return typed.joinToString("")
}

/** Ligatures, Arabic's joined forms, and the radicals that browsers print for the Chinese characters of that shape. */
private fun isPrintForm(char: Char) =
    char in '\uFB00'..'\uFDFF' || char in '\uFE70'..'\uFEFC' || char in '\u2F00'..'\u2FD5'

private val MIRRORED = mapOf("(" to ")", ")" to "(", "[" to "]", "]" to "[", "{" to "}", "}" to "{")
