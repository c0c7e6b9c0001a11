package dev.handset.tools.apps

import dev.handset.capability.Carried
import dev.handset.capability.Consequence
import dev.handset.capability.Group
import dev.handset.capability.ToolFacts
import dev.handset.capability.destinationAt
import dev.handset.capability.didForGood
import dev.handset.capability.plannedTool
import dev.handset.capability.wrongArguments
import dev.handset.device.Intent
import dev.handset.policy.Risk
import dev.handset.policy.Scope
import dev.handset.schema.Doc
import dev.handset.schema.Length
import dev.handset.schema.Mistakes
import dev.handset.schema.coordinatesIn
import dev.handset.tools.quoted
import dev.handset.tools.screen.Display
import dev.handset.tools.screen.Screens
import dev.handset.tools.sentenceOf
import dev.handset.words.Words
import dev.handset.words.words
import io.ktor.http.encodeURLParameter
import kotlinx.serialization.SerialName
import kotlinx.serialization.Serializable

/** [code] is its `mode` in a `google.navigation:` link, which has none for public transport. */
@Serializable
internal enum class Travel(val code: String?, val wording: Words) {
    @SerialName("drive")
    Drive("d", words("travel_drive", " by car")),

    @SerialName("walk")
    Walk("w", words("travel_walk", " on foot")),

    @SerialName("bike")
    Bike("b", words("travel_bike", " by bike")),

    @SerialName("transit")
    Transit(null, words("travel_transit", " by public transport")),
}

@Serializable
internal data class Navigate(
    @Doc("A place, an address, or latitude,longitude.") @Length(1, 300) val to: String,
    val mode: Travel? = null,
) {
    val place get() = to.unbroken().ifEmpty { wrongArguments("to cannot be blank.", Mistakes.blank, "to") }

    val summary
        get() = sentenceOf(words("navigate", "Navigate to {place}", "place" to quoted(place)), mode?.wording)
}

internal fun navigate(screens: Screens) = plannedTool<Navigate>(
    name = "navigate",
    group = Group.Apps,
    risk = Risk.Write,
    description = "Start directions in the maps app.",
    needsUnlock = true,
    facts = ToolFacts(causes = setOf(Consequence.AppInFront)),
    summary = { it.summary },
) { request ->
    val point = coordinatesIn(request.place)?.let { (north, east) -> "$north,$east" }
    val query = point ?: request.place.encodeURLParameter()
    val mode = request.mode?.code?.let { "&mode=$it" }.orEmpty()
    val directions = Intent(Intent.VIEW, data = "google.navigation:q=$query$mode")
        .takeIf { request.mode != Travel.Transit && screens.device.apps.handlers(it).isNotEmpty() }
    val intent = directions ?: Intent(Intent.VIEW, data = "geo:${point ?: "0,0"}?q=$query")
    val plan = planToStart(screens, intent, Display.Main, request.summary)
    // It is a search, which only the app's maker sees.
    val maker = plan.scopes?.singleOrNull()?.let { Scope.destination(it.id, it.label) } ?: destinationAt("geo:")
    plan.copy(carries = Carried.Query(request.place, maker)) {
        val result = plan.act()
        didForGood(words("navigate_done", "Gave the maps app the place {place}", "place" to quoted(request.place)))
        if (directions == null) result.adding("It was only asked to show the place. Start the route there.") else result
    }
}

internal fun String.unbroken() = lines().map { it.trim() }.filter { it.isNotEmpty() }.joinToString(" ")
