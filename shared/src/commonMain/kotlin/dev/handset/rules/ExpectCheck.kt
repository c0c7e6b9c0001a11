package dev.handset.rules

import dev.handset.capability.Group
import dev.handset.capability.ToolDescriptor
import dev.handset.device.ExpectedPage
import dev.handset.schema.Mistakes
import dev.handset.schema.Place

internal const val APP_LAUNCH = "app_launch"

/** A check that its tool would never make must not seem to guard a step. Throws [InvalidValue]. */
internal fun ExpectedPage.checkFor(tool: ToolDescriptor, place: Place) {
    if (tool.group != Group.Screen && tool.name != APP_LAUNCH) {
        reject(place, "is only for the screen's tools and $APP_LAUNCH, and not for ${tool.name}", Mistakes.unknownKey)
    }
    val (blank, _) = textsAt(place).find { (_, text) -> text.isBlank() } ?: return
    reject(blank, "must not be blank", Mistakes.blank)
}

internal fun ExpectedPage.textsAt(place: Place): List<Pair<Place, String>> = listOf(place + "app" to app) +
    labels.mapIndexed { index, label -> place + "labels" + index to label } +
    switches.keys.map { label -> place + "switches" + label to label }

internal fun ExpectedPage.withTexts(change: (String) -> String) =
    ExpectedPage(change(app), labels.map(change), switches.mapKeys { change(it.key) })
