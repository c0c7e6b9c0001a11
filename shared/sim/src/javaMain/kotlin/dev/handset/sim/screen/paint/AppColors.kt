package dev.handset.sim.screen.paint

internal const val WHITE = 0xffffff
internal const val INK = 0x1b1b1f
internal const val FAINT = 0x676a73
internal const val HAIRLINE = 0xdfe2eb
internal const val GROUND = 0xf1f2f6
internal const val ACCENT = 0x3b5bdb

/** All that follows from an app's one colour. */
internal class AppColors(color: String?) {
    val bar = colorOf(color) ?: ACCENT
    val onBar = inkOn(bar)

    /** For text and lines on white, where a pale colour would not show. */
    val accent = if (onBar == WHITE) bar else blend(bar, INK, percent = 50)
    val tint = blend(bar, WHITE, percent = 84)
}

internal fun colorOf(text: String?) = text?.takeIf { it.length == 7 }?.drop(1)?.toIntOrNull(16)?.takeIf { it >= 0 }

internal fun inkOn(color: Int): Int {
    val brightness = (color.channel(16) * 299 + color.channel(8) * 587 + color.channel(0) * 114) / 1000
    return if (brightness > 165) INK else WHITE
}

/** [percent] of the way to [other]. */
internal fun blend(color: Int, other: Int, percent: Int) =
    listOf(16, 8, 0).sumOf { (color.channel(it) * (100 - percent) + other.channel(it) * percent) / 100 shl it }

/** The same for a name wherever it shows. */
internal fun colorFor(name: String) = AVATARS[name.hashCode().mod(AVATARS.size)]

private val AVATARS = listOf(0xe8590c, 0x2f9e44, 0x1c7ed6, 0x9c36b5, 0xd6336c, 0x0c8599, 0x6741d9)

private fun Int.channel(shift: Int) = this shr shift and 0xff
