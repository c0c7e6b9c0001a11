package dev.handset.sim.screen.paint

import dev.handset.sim.Pen
import kotlin.math.cos
import kotlin.math.sin

private const val GRID = 24f
private const val FILLED = "-filled"

/**
 * Lines on a grid of 24, with `;` between them. A line goes through points `x,y`, circles `x,y,radius`, and arcs
 * `x,y,radius,from,to`, in degrees clockwise from the right. One that ends in `z` is closed.
 */
private val ICONS = mapOf(
    "add" to "12,5 12,19;5,12 19,12",
    "apps" to "4,4 10,4 10,10 4,10 z;14,4 20,4 20,10 14,10 z;4,14 10,14 10,20 4,20 z;14,14 20,14 20,20 14,20 z",
    "back" to "20,12 4,12;11,5 4,12 11,19",
    "battery" to "2,7 19,7 19,17 2,17 z;22,10 22,14;6,11 6,13;10,11 10,13;14,11 14,13",
    "bell" to "4,17 6,14 12,9,6,180,360 18,14 20,17 z;10,21 14,21",
    "bluetooth" to "7,7 17,17 12,22 12,2 17,7 7,17",
    "bookmark" to "6,3 18,3 18,21 12,16 6,21 z",
    "box" to "12,2 21,7 21,17 12,22 3,17 3,7 z;3,7 12,12 21,7;12,12 12,22",
    "calendar" to "4,5 20,5 20,21 4,21 z;4,10 20,10;8,3 8,6;16,3 16,6",
    "card" to "2,5 22,5 22,19 2,19 z;2,10 22,10;6,15 10,15",
    "cart" to "2,4 5,4 8,16 19,16 21,8 6,8;9,20,1;18,20,1",
    "chat" to "3,4 21,4 21,17 9,17 5,21 5,17 3,17 z",
    "check" to "4,13 9,18 20,6",
    "clock" to "12,12,9;12,7 12,12 16,14",
    "close" to "6,6 18,18;18,6 6,18",
    "delete" to "6,7 18,7 17,21 7,21 z;4,7 20,7;9,7 9,3 15,3 15,7",
    "down" to "6,9 12,15 18,9",
    "edit" to "4,20 5,15 16,4 20,8 9,19 z;13,7 17,11",
    "filter" to "4,7 20,7;7,12 17,12;10,17 14,17",
    "flag" to "5,4 19,4 16,9 19,14 5,14 z;5,14 5,22",
    "flame" to "11,2 17,9 12,15,7,-25,205 8,8 10,11 z",
    "folder" to "3,5 9,5 11,8 21,8 21,19 3,19 z",
    "food" to "7,3 7,21;7,8,3,0,180 4,3;10,3 10,8;19,21 19,3 16,6 15,14 19,14",
    "globe" to "12,12,9;3,12 21,12;20,12,12,132,228;4,12,12,-48,48",
    "heart" to "12,21 7.5,9,4.7,140,345 16.5,9,4.7,195,400 z",
    "home" to "4,10 12,3 20,10 20,21 15,21 15,14 9,14 9,21 4,21 z",
    "image" to "3,4 21,4 21,20 3,20 z;3,17 9,11 14,16 17,13 21,17;16,8,1",
    "leaf" to "19,18,14,180,274 6,5,14,-4,94 z;3,21 13,11",
    "left" to "15,6 9,12 15,18",
    "lock" to "5,11 19,11 19,21 5,21 z;8,11 12,7,4,180,360 16,11",
    "mail" to "3,5 21,5 21,19 3,19 z;3,6 12,13 21,6",
    "menu" to "4,6 20,6;4,12 20,12;4,18 20,18",
    "moon" to "12,12,9,10,260 16.5,7.5,7,210,60 z",
    "more" to "12,5,0.8;12,12,0.8;12,19,0.8",
    "note" to "5,3 14,3 19,8 19,21 5,21 z;9,12 15,12;9,16 15,16",
    "person" to "12,8,4;12,22,7.5,190,350 z",
    "phone" to "4,4 9,3 11,8 8,10 10,14 14,16 16,13 21,15 20,20 19,5,16,95,175 z",
    "place" to "12,22 12,9.5,7,145,395 z;12,9.5,2",
    "remove" to "5,12 19,12",
    "right" to "9,6 15,12 9,18",
    "search" to "10,10,6.5;15,15 21,21",
    "send" to "3,4 22,12 3,20 6,12 z;6,12 13,12",
    "settings" to
        "12,12,6.5;12,12,2;12,2 12,5;12,19 12,22;2,12 5,12;19,12 22,12;5,5 7,7;17,17 19,19;5,19 7,17;17,7 19,5",
    "share" to "18,5,2.5;6,12,2.5;18,19,2.5;8.5,10.5 15.5,6.5;8.5,13.5 15.5,17.5",
    "sound" to "3,9 7,9 12,5 12,19 7,15 3,15 z;12,12,5,-40,40;12,12,9,-45,45",
    "spinner" to "12,12,9,0,270",
    "star" to "12,2 15,9 22,9.5 16.7,14.3 18.3,21.5 12,17.7 5.7,21.5 7.3,14.3 2,9.5 9,9 z",
    "sun" to "12,12,4;12,2 12,4;12,20 12,22;2,12 4,12;20,12 22,12;5,5 6,6;18,18 19,19;5,19 6,18;18,6 19,5",
    "swap" to "8,20 8,4;4,8 8,4 12,8;16,4 16,20;12,16 16,20 20,16",
    "train" to "7,3 17,3 19,5 19,17 5,17 5,5 z;5,10 19,10;9,13.5,0.3;15,13.5,0.3;8,17 6,21;16,17 18,21",
    "wifi" to "12,19,14,225,315;12,19,9,225,315;12,18,1.5",
)

internal val ICON_NAMES: Set<String> = ICONS.keys + ICONS.filterValues { 'z' in it }.keys.map { it + FILLED }

/** A name that comes from a row may be unknown, and then nothing is drawn. */
internal fun Pen.drawIcon(icon: IconAt) = with(icon) {
    val scale = size / GRID
    for (line in ICONS[name.removeSuffix(FILLED)]?.split(';').orEmpty()) {
        val open = line.removeSuffix(" z").split(' ').flatMap(::pointsOf)
            .map { (x, y) -> centre.x + (x - GRID / 2) * scale to centre.y + (y - GRID / 2) * scale }
        val isClosed = line.endsWith('z')
        if (isClosed && name.endsWith(FILLED)) trace(open, color, stroke = null)
        trace(if (isClosed) open + open.first() else open, color, stroke = 1.9f * scale)
    }
}

private const val ARC_STEPS = 20

private fun pointsOf(part: String): List<Pair<Float, Float>> {
    val numbers = part.split(',').map { it.toFloat() }
    if (numbers.size == 2) return listOf(numbers[0] to numbers[1])
    val (x, y, radius, from, to) = numbers + listOf(0f, 360f)
    return List(ARC_STEPS + 1) {
        val angle = Math.toRadians(from + (to - from) * it.toDouble() / ARC_STEPS).toFloat()
        x + radius * cos(angle) to y + radius * sin(angle)
    }
}
