package dev.handset.desktop.cli

import com.github.ajalt.clikt.parameters.arguments.argument
import com.github.ajalt.clikt.parameters.options.default
import com.github.ajalt.clikt.parameters.options.option
import com.github.ajalt.clikt.parameters.types.int
import com.github.ajalt.clikt.parameters.types.restrictTo
import dev.handset.desktop.host.onFreshPhone
import dev.handset.rules.at
import dev.handset.rules.checkedTimes
import dev.handset.rules.followsPhone
import dev.handset.rules.hindrance
import dev.handset.rules.nextRuns
import dev.handset.rules.readRule
import dev.handset.rules.triggers.roughPlace
import dev.handset.rules.triggersInWords
import dev.handset.schema.BadInput
import dev.handset.schema.expectedWallTime
import dev.handset.schema.nearest
import dev.handset.schema.parseWallTime
import kotlinx.datetime.TimeZone
import kotlinx.datetime.toLocalDateTime
import kotlin.time.Clock

internal class NextRunsCommand(surroundings: Surroundings) :
    Command("next", "Print when the clock will next make a rule run.", surroundings) {
    private val file by argument()
    private val phoneFile by phoneOption(default = "none. It gives the zone, the time and the sun's place")
    private val zone by option(help = "Such as Europe/Berlin. Default: the phone's, or this computer's")
    private val now by option(metavar = "INSTANT", help = "Such as 2027-01-11T08:00:00Z. Default: the phone's, or now")
    private val count by option(metavar = "N").int().restrictTo(1..10_000).default(5)
    private val json by jsonOption()

    init {
        acceptHomeOption()
    }

    override fun run() {
        val seen = phoneIn(phoneFile)?.let { source ->
            onFreshPhone(source) { Triple(phone.clock.zone, phone.clock.now(), phone.roughPlace()) }
        }
        val (phonesZone, phonesTime, place) = seen ?: Triple(TimeZone.currentSystemDefault(), Clock.System.now(), null)
        val zone = zone?.let(::zoneNamed) ?: phonesZone
        val after = now?.let { parseWallTime(it, zone) ?: throw BadInput("--now must be ${expectedWallTime(it)}.") }
            ?: phonesTime
        val rule = ruleFile(file).readRule { it.checkedTimes(zone) }.at(place)
        if (rule.followsPhone) throw BadInput(NO_PLACE)
        val runs = rule.nextRuns(after, zone).take(count).toList()
        val whyNone = if (runs.isEmpty()) rule.hindrance(after, zone)?.english else null
        if (json) {
            whyNone?.let(terminal::note)
            return terminal.json(runs.map { "$it" })
        }
        for (run in runs) {
            val local = run.toLocalDateTime(zone)
            terminal.line("$run  ${local.dayOfWeek.name.take(3)} ${local.date} ${local.time}")
        }
        if (runs.isEmpty()) terminal.line(whyNone ?: "It has no time to come: it fires ${rule.triggersInWords()}.")
    }

    private fun zoneNamed(name: String) = try {
        TimeZone.of(name)
    } catch (_: IllegalArgumentException) {
        val close = nearest(name, TimeZone.availableZoneIds) ?: "Europe/Berlin"
        throw BadInput("--zone must be a time zone such as $close, not \"$name\".")
    }

    private companion object {
        const val NO_PLACE = "The rule follows the sun where the phone is, and that is unknown. Give --phone a phone " +
            "with a location and leave to use it, or give the trigger a latitude and a longitude."
    }
}
