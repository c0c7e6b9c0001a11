package dev.handset.sim.faults

import dev.handset.device.Permission
import dev.handset.log.StorageFailure
import dev.handset.rules.RuleRun
import dev.handset.rules.RuleState
import dev.handset.rules.RuleStore
import dev.handset.rules.RunOutcome
import dev.handset.rules.readRule
import dev.handset.rules.triggers.Slot
import dev.handset.schema.YamlFile
import dev.handset.schema.textAt
import dev.handset.sim.PhoneFiles
import dev.handset.sim.PhoneState
import dev.handset.sim.SimNotification
import dev.handset.sim.SimPhone
import dev.handset.sim.post
import dev.handset.sim.rehearsal.LifeEvent
import dev.handset.sim.rehearsal.LifePlayer
import dev.handset.sim.rehearsal.RuleOnlyStores
import dev.handset.sim.rehearsal.Sandbox
import dev.handset.sim.rehearsal.VirtualTime
import dev.handset.storage.Stores
import dev.handset.words.verbatim
import kotlinx.coroutines.CancellationException
import kotlinx.coroutines.runBlocking
import okio.ByteString.Companion.encodeUtf8
import okio.FileSystem
import okio.Path
import kotlin.random.Random
import kotlin.time.Duration
import kotlin.time.Duration.Companion.days
import kotlin.time.Duration.Companion.hours
import kotlin.time.Duration.Companion.minutes
import kotlin.time.Duration.Companion.seconds
import kotlin.time.Instant

/** A fault that is planted on purpose in a [RuleWorld]'s store. */
enum class RuleBug(val caughtBy: Check) {
    ResumingNotStored(Check.Once),
    QueueNotShortened(Check.Once),
    WaitStretched(Check.InTime),
    WaitForgotten(Check.NothingLost),
    CutOffNotMarked(Check.Settles),
}

/** The real scheduler over [store], with rules that wait, and with kills, reboots and travel that [seed] schedules. */
class RuleWorld(seed: Int, private val bug: RuleBug?, private val home: Path, private val store: RuleStore) {
    private val random = Random(seed)
    private val time = VirtualTime()
    private val phone: SimPhone =
        SimPhone(PhoneState(now = "2027-01-11 8:00", zone = "UTC"), PhoneFiles(FileSystem.SYSTEM, home), time.clock) {
            if (it?.textAt("kind") == "sms.sent") onSent(it.textAt("text").orEmpty())
        }
    private var hasFaults = false

    /** What a killed process still writes is lost. */
    private var process = Any()
    private val stores = object : Stores by RuleOnlyStores() {
        override val rules get() = MortalStore(process)
    }
    private val sandbox = Sandbox(phone, time, home, stores)
    private var wasKilled = false
    private val faultRate = random.nextInt(8, 80)

    val sent = mutableMapOf<String, Instant>()
    val faults = mutableSetOf<String>()
    val failures = mutableMapOf<Check, String>()

    /** The runs whose wait was stored and has not been seen to end, with when it is over. */
    private val owed = mutableMapOf<Long, Instant>()

    val runs get() = store.rules().flatMap { store.runs(it.id, limit = 500) }

    fun run() {
        store.rules().forEach { store.delete(it.id) }
        for (text in RULES) sandbox.core.rules.save(YamlFile(home, text.encodeUtf8()).readRule { it })
        sandbox.core.start()
        hasFaults = true
        repeat(12) { number ->
            phone.post(SimNotification("org.example.chat", "Sam", "m$number"))
            pass(listOf(1.seconds, 40.seconds, 5.minutes, 25.minutes).random(random))
            if (random.nextInt(3) == 0) happen()
        }
        pass(3.hours)
        hasFaults = false
        phone.change { copy(denied = emptySet()) }
        pass(1.days)
        // What a failed write has left open is marked by the next start.
        sandbox.restart()
        pass(1.days)
        checkAtRest()
        sandbox.switchOff()
    }

    private fun pass(span: Duration) {
        for (part in listOf(Duration.ZERO, span / 2, span / 2)) {
            runBlocking { sandbox.pass(part) }
            while (wasKilled) restart()
        }
    }

    private fun restart() = try {
        wasKilled = false
        sandbox.restart()
    } catch (_: CancellationException) {
        // It was killed again, while it started.
    }

    private fun happen() {
        val (name, event) = mapOf(
            "reboot" to LifeEvent(at = "", off = listOf(1, 30, 150).random(random)),
            "doze" to LifeEvent(at = "", doze = listOf(10, 100).random(random)),
            "travel" to LifeEvent(at = "", zone = listOf("Asia/Tokyo", "America/Lima").random(random)),
            "clock" to LifeEvent(at = "", clock = -random.nextInt(1, 90)),
            "permission" to null,
        ).entries.random(random)
        faults += name
        if (event == null) return phone.change { copy(denied = setOf(Permission.SendSms) - denied) }
        if (event.off != null) process = Any()
        LifePlayer(sandbox).happen(event)
        event.off?.let { pass(it.minutes + 1.seconds) }
    }

    private fun mayKill() {
        if (!hasFaults || !sandbox.isOn || random.nextInt(faultRate) != 0) return
        faults += "kill"
        process = Any()
        wasKilled = true
        sandbox.switchOff()
    }

    /** Each text is such as `after m3`. */
    private fun onSent(text: String) {
        val now = phone.clock.now()
        check(Check.Once, sent.put(text, now) == null) { text }
        check(Check.InTime, sandbox.isOn) { "$text, by a dead process" }
        val waitedFrom = sent[text.replace("after", "before")]
        // It can be begun only a moment after its first step.
        if (text.startsWith("after")) {
            check(
                Check.InTime,
                waitedFrom != null && now - waitedFrom in WAIT..WAIT + 61.minutes,
            ) { text }
        }
        mayKill()
    }

    private fun checkAtRest() {
        check(Check.NothingLost, owed.isEmpty()) { "the waits of $owed" }
        for (run in runs.filter { it.outcome == RunOutcome.Done && it.rule == "Twice" }) {
            check(Check.NothingLost, "after ${run.data["text"]}" in sent) { "$run" }
        }
        val isOpen =
            runs.any { it.outcome == RunOutcome.Running } || store.rules().any { store.state(it.id).queue.isNotEmpty() }
        check(Check.Settles, !isOpen && !phone.isKeptAwake && phone.wakeAlarm.next == null) { "not at rest" }
        val wasCutOff = runs.any {
            it.rule == "Torch" && it.outcome == RunOutcome.Failed &&
                it.steps.lastOrNull()?.tool != "undo"
        }
        check(Check.Settles, wasCutOff || !phone.torch.isOn()) { "the torch is on" }
    }

    private fun check(check: Check, holds: Boolean, detail: () -> String) {
        if (!holds) failures.getOrPut(check, detail)
    }

    private inner class MortalStore(private val owner: Any) : RuleStore by store {
        private fun <T> write(change: () -> T): T {
            if (owner === process) mayKill()
            if (owner !== process) throw CancellationException()
            if (hasFaults && random.nextInt(faultRate * 2) == 0) {
                faults += "full disk"
                throw StorageFailure(verbatim("The disk is full."))
            }
            return change().also { mayKill() }
        }

        override fun saveState(id: String, state: RuleState) = write {
            val queue = store.state(id).queue.takeIf { bug == RuleBug.QueueNotShortened && it.size > state.queue.size }
            store.saveState(id, state.copy(queue = queue ?: state.queue))
        }

        override fun addRun(id: String, run: RuleRun) = write { store.addRun(id, run) }

        override fun replaceRun(key: Long, run: RuleRun) = write {
            run.resumesAt?.let { owed[key] = it } ?: owed.remove(key)
            val isResumed = store.run(key)?.outcome == RunOutcome.Waiting && run.outcome != RunOutcome.Waiting
            val isDropped = bug == RuleBug.ResumingNotStored && isResumed && hasFaults && random.nextInt(4) > 0
            val stretched = run.waiting?.takeIf {
                bug == RuleBug.WaitStretched
            }?.copy(until = Slot("${run.at + 2.hours}"))
            if (!isDropped) store.replaceRun(key, run.copy(waiting = stretched ?: run.waiting))
        }

        override fun waitingRuns(id: String) = if (bug == RuleBug.WaitForgotten) emptyList() else store.waitingRuns(id)

        override fun openRuns() = if (bug == RuleBug.CutOffNotMarked) emptyList() else store.openRuns()
    }
}

private val WAIT = 20.minutes

private fun send(text: String) = "{tool: sms_send, args: {to: '+15550100', text: '$text {trigger.text}'}}"

private val RULES = mapOf(
    "Twice" to "${send("before")}, {wait: $WAIT}, ${send("after")}",
    "Torch" to "{tool: flashlight, args: {on: true}}, {wait: 10m}, ${send("lit")}, {undo: true}",
).map { (name, steps) -> "{name: $name, trigger: {type: notification}, action: {steps: [$steps]}}" }
