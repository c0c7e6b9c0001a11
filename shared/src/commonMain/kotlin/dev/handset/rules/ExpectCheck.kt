package dev.handset.rules

import dev.handset.capability.Group
import dev.handset.capability.ToolDescriptor
import dev.handset.device.ExpectedPage
import dev.handset.schema.Place

internal const val APP_LAUNCH = "app_launch"

/** A check that its tool would never make must not seem to guard a step. Throws [InvalidValue]. */
internal fun ExpectedPage.checkFor(tool: ToolDescriptor, place: Place) {
    if (tool.group != Group.Screen && tool.name != APP_LAUNCH) {
        reject(place, "is only for the screen's tools and $APP_LAUNCH, and not for ${tool.name}")
    }
    if (app.isBlank()) reject(place + "app", "must not be blank")
    if ((labels + switches.keys).any { it.isBlank() }) reject(place, "must not have a blank label")
}

internal fun ExpectedPage.withTexts(change: (String) -> String) =
    ExpectedPage(change(app), labels.map(change), switches.mapKeys { change(it.key) })
