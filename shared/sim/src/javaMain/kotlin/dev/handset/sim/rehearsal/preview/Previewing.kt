package dev.handset.sim.rehearsal.preview

import dev.handset.capability.MemoryActivityStore
import dev.handset.device.Device
import dev.handset.device.PhoneClock
import dev.handset.money.MoneyAmount
import dev.handset.rules.Rule
import dev.handset.rules.RuleRun
import dev.handset.rules.RunOutcome
import dev.handset.rules.at
import dev.handset.rules.followsPhone
import dev.handset.rules.preview.Finding
import dev.handset.rules.preview.PreviewLine
import dev.handset.rules.preview.PreviewRequest
import dev.handset.rules.preview.RulePreview
import dev.handset.rules.preview.Trial
import dev.handset.rules.preview.conflictLines
import dev.handset.rules.preview.costLines
import dev.handset.rules.preview.foreseen
import dev.handset.rules.preview.isForeseeable
import dev.handset.rules.preview.occasionLines
import dev.handset.rules.preview.rivalsAmong
import dev.handset.rules.preview.stepLines
import dev.handset.rules.preview.weekLines
import dev.handset.rules.triggers.CalendarTrigger
import dev.handset.rules.triggers.roughPlace
import dev.handset.schema.BadInput
import dev.handset.session.Settings
import dev.handset.sim.PhoneFiles
import dev.handset.sim.SimPhone
import dev.handset.sim.rehearsal.Agents
import dev.handset.sim.rehearsal.MemoryRuleStore
import dev.handset.sim.rehearsal.NotFiring
import dev.handset.sim.rehearsal.RuleOnlyStores
import dev.handset.sim.rehearsal.Sandbox
import dev.handset.sim.rehearsal.Staging
import dev.handset.sim.rehearsal.VirtualTime
import dev.handset.sim.rehearsal.copy.PhoneCopy
import dev.handset.sim.rehearsal.copy.PhoneReading
import dev.handset.sim.rehearsal.copy.STAND_IN_TEXT
import dev.handset.sim.rehearsal.copy.StandIns
import dev.handset.sim.rehearsal.copy.presentState
import dev.handset.sim.rehearsal.projectedAgent
import dev.handset.sim.rehearsal.runToItsEnd
import dev.handset.storage.Stores
import dev.handset.words.Words
import kotlinx.coroutines.Job
import okio.FileSystem
import okio.Path
import kotlin.time.Duration.Companion.days
import kotlin.time.Instant

/** One preview: a run on one copy of the [real] phone, and a week on another. Both are kept in [folder]. */
internal class Previewing(
    private val request: PreviewRequest,
    private val real: Device,
    private val settings: Settings,
    private val folder: Path,
    job: Job,
) {
    private val rule = request.rule
    private val promised = request.lacks.map { it.need }.toSet()
    private val reading = PhoneReading(real, promised.mapNotNull { it.permission }.toSet(), job)
    private val state = real.presentState(promised)

    /** The present, as both copies start from it. */
    private val present = object : PhoneClock {
        private val start = Instant.parse(checkNotNull(state.now))
        override val zone = real.clock.zone

        override fun now() = start
    }

    suspend fun preview(): RulePreview {
        val run = tryOnce()
        val store = MemoryRuleStore()
        return onCopy("week", RuleOnlyStores(settings, store)) {
            val before = reading.omissions.size
            val located = if (rule.followsPhone) rule.at(core.device.roughPlace()) else rule
            val omission = omissionOfTimes(before)
            val runs = if (rule.triggers.any { it.isForeseeable }) passWeek(located, store) else emptyList()
            val (faults, own) = runs.filter { it.rule == rule.name }
                .partition { it.outcome == RunOutcome.Failed && it.trigger == null }
            run.copy(
                week = weekLines(located, own, omission ?: faults.firstOrNull()?.reason, request.hindrance, present),
                cost = costLines(rule, own.sumOf { it.tokens }, price()),
                conflicts = conflictLines(rule, request.others, runs, core.hub.index, present),
            )
        }
    }

    private suspend fun tryOnce(): RulePreview {
        val receipts = MemoryActivityStore()
        val notes = StepNotes(reading, receipts)
        return onCopy("run", RuleOnlyStores(settings, notes, receipts)) {
            val staged = try {
                Staging(this, rule).stage()
            } catch (never: NotFiring) {
                return@onCopy RulePreview(listOf(PreviewLine(never.words, Finding.Fails)))
            }
            val run = runToItsEnd(rule, staged, checksConditions = false)
            val trial = Trial(staged, run, notes.of(run))
            RulePreview(trial.occasionLines(rule, request, present), trial.stepLines(rule, core.hub.index))
        }
    }

    /** Why the copy cannot tell when the rule fires: it lacks the phone's place, or its calendar. */
    private fun Sandbox.omissionOfTimes(before: Int): Words? {
        if (rule.triggers.any { it is CalendarTrigger }) {
            runCatching { core.device.calendar.between(present.now(), present.now() + WEEK) }
        }
        return reading.omissions.getOrNull(before)
    }

    private suspend fun Sandbox.passWeek(located: Rule, store: MemoryRuleStore): List<RuleRun> {
        core.rules.addOnTrial(located.foreseen())
        for (rival in rule.rivalsAmong(request.others, core.hub.index)) {
            try {
                if (rival.triggers.any { it.isForeseeable }) core.rules.addOnTrial(rival.foreseen())
            } catch (_: BadInput) {
                // It has this rule's name, or could not run itself.
            }
        }
        core.start()
        pass(WEEK)
        // Events can come only from the copy's own state, such as a network that a step switches on.
        val triggers = core.rules.rules.value.associate { it.rule.name to it.rule.triggers }
        return store.runs.filter { run -> run.trigger?.let { triggers.getValue(run.rule)[it].isForeseeable } != false }
    }

    private fun price(): MoneyAmount? = settings.priceOf(choice = null)
        ?.convertedTo(settings.exchange.currency, settings.exchange)
        ?.let { MoneyAmount(it.input, settings.exchange.currency) }

    private suspend fun <T> onCopy(name: String, stores: Stores, use: suspend Sandbox.() -> T): T {
        val time = VirtualTime()
        val home = folder / name
        val files = PhoneFiles(FileSystem.SYSTEM, Sandbox.phoneFolderIn(home))
        FileSystem.SYSTEM.createDirectories(files.root)
        val phone = SimPhone(state, files, time.clock)
        val standIns = StandIns(reading, settings.notificationHistory)
        val agents = Agents.StandIn(standIns::around, projectedAgent(settings, answer = STAND_IN_TEXT))
        val sandbox = Sandbox(phone, time, home, stores, agents, device = PhoneCopy(reading, phone))
        try {
            return sandbox.use()
        } finally {
            sandbox.stop()
        }
    }

    private companion object {
        val WEEK = 7.days
    }
}
