package dev.handset.sim.faults

import dev.handset.capability.Content
import dev.handset.policy.Preset
import dev.handset.projection.Ending
import dev.handset.projection.Row
import dev.handset.rules.Rule
import dev.handset.rules.RuleAction
import dev.handset.rules.RuleRun
import dev.handset.rules.triggers.BootTrigger
import dev.handset.session.Conversation
import dev.handset.session.RunState
import dev.handset.session.SessionOptions
import dev.handset.storage.SqlStores
import dev.handset.storage.openStorage
import kotlinx.coroutines.cancel
import kotlinx.coroutines.flow.first
import kotlinx.coroutines.launch
import okio.FileSystem
import okio.Path.Companion.toOkioPath
import org.junit.jupiter.api.io.TempDir
import java.io.File
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertTrue
import kotlin.time.Clock
import kotlin.time.Duration
import kotlin.time.Duration.Companion.hours
import kotlin.time.Duration.Companion.milliseconds
import kotlin.time.Duration.Companion.minutes
import kotlin.time.Duration.Companion.seconds

class LifecycleTest {
    @TempDir
    lateinit var folder: File

    private lateinit var world: World
    private lateinit var chat: Conversation

    /** A task of three calls that need no card under full access. */
    private val task = generateSequence(0) { it + 1 }.map { "0-$it" }
        .first { task -> callsOf(task).count { it.tool == "alarm_set" } == 3 }

    private fun inWorld(test: World.() -> Unit) {
        val home = folder.toOkioPath()
        SqlStores(FileSystem.SYSTEM, home, Clock.System) { openStorage(home / "db", isScratch = true) }.use { stores ->
            world = World(seed = 0, bug = null, home, stores)
            reopen()
            chat.configure(SessionOptions(Preset.FullAccess))
            world.test()
        }
    }

    private fun reopen() {
        world.startHost()
        act { chat = world.conversations.open("s") }
    }

    private fun act(work: suspend () -> Unit) {
        world.hostScope.launch { work() }
        world.pass(1.milliseconds)
    }

    private fun send(text: String = task) = act { chat.send(listOf(Content.Text(text))) }

    private fun crash(thenWait: Duration) {
        world.engine?.crash()
        world.pass(thenWait + 1.milliseconds)
    }

    private val transcript get() = chat.transcript.value
    private val ending get() = transcript.rows.filterIsInstance<Row.TurnEnd>().last().ending

    @Test
    fun theEngineStartsOnDemandAndStopsAfterFiveIdleMinutes() = inWorld {
        assertEquals(emptyList(), starts)
        send()
        assertTrue(phone.isKeptAwake)
        pass(4.minutes)
        assertEquals(false to true, phone.isKeptAwake to engine?.isRunning)
        pass(2.minutes)
        assertEquals(false, engine?.isRunning)
        send()
        assertEquals(2, starts.size)
    }

    @Test
    fun aTaskResumesOnceAndThenOffersToContinue() = inWorld {
        send()
        crash(thenWait = 1.seconds)
        assertTrue(transcript.inTurn)
        crash(thenWait = 1.minutes)
        assertEquals(true to false, transcript.canContinue to phone.isKeptAwake)
        act { chat.continueTask() }
        pass(1.minutes)
        assertEquals(Ending.Done to 3, ending to phone.state.alarms.size)
    }

    @Test
    fun restartsBackOffAndThreeFailuresOpenTheBreakerUntilAStableMinute() = inWorld {
        fun delayOfNextStart(): Long {
            val (crashedAt, count) = now to starts.size
            crash(thenWait = Duration.ZERO)
            send()
            while (starts.size == count) pass(1.milliseconds)
            return starts.last() - crashedAt
        }
        send()
        assertEquals(listOf(1000L, 2000L, 4000L), List(3) { delayOfNextStart() })
        pass(1.milliseconds)
        crash(thenWait = 1.minutes)
        assertEquals(4, starts.size)
        assertContains((transcript.rows.last() as Row.Notice).text.english, "failed 3 times in 10 minutes")
        act { chat.continueTask() }
        pass(61.seconds)
        assertEquals(1000L, delayOfNextStart())
    }

    @Test
    fun aHungEngineIsEndedAndItsTaskResumes() = inWorld {
        send()
        engine?.hang()
        pass(2.minutes)
        assertEquals(Triple(2, Ending.Done, 3), Triple(starts.size, ending, phone.state.alarms.size))
    }

    @Test
    fun aMessageThatFindsTheEngineHungGoesToTheNext() = inWorld {
        send()
        pass(1.minutes)
        engine?.hang()
        send("0-1000")
        pass(1.minutes)
        assertEquals(2, starts.size)
        assertContains(chat.transcript.value.rows.filterIsInstance<Row.Prompt>().map { it.text }, "0-1000")
    }

    @Test
    fun anEngineThatHangsWhileIdleHoldsUpNeitherSettingsNorTheNextMessage() = inWorld {
        send()
        pass(1.minutes)
        engine?.hang()
        core.settings.update { it.copy(maxRetries = 1) }
        pass(45.seconds)
        assertEquals(false, engine?.isRunning)
        send("0-1000")
        pass(10.seconds)
        assertEquals(2, starts.size)
    }

    @Test
    fun aRulesRunLeavesMemoryAndCanBeOpenedAgain() = inWorld {
        val rule = Rule("A", triggers = listOf(BootTrigger), action = RuleAction(agent = task))
        var run: RuleRun? = null
        act { run = core.automations.runNow(core.rules.save(rule).id) }
        pass(1.minutes)
        var open = emptyList<String>()
        act { open = conversations.activity.first().keys.map { it.id } }
        assertEquals(listOf("s"), open)
        act { chat = conversations.open(checkNotNull(run?.session)) }
        assertEquals(Ending.Done, ending)
    }

    @Test
    fun stopDuringARestartIsFinal() = inWorld {
        send()
        send("0-1000")
        crash(thenWait = 500.milliseconds)
        act { chat.stop() }
        pass(1.minutes)
        assertEquals(1 to emptyList(), starts.size to transcript.queued + phone.effects)
    }

    @Test
    fun aTaskWaitsForTheNetworkWithNoWakeLock() = inWorld {
        phone.change { copy(wifi = false, mobileData = false) }
        send()
        pass(3.hours)
        assertEquals(RunState(awaiting = RunState.Awaited.Network) to false, chat.state.value to phone.isKeptAwake)
        phone.change { copy(wifi = true) }
        pass(1.minutes)
        assertEquals(Ending.Done to 3, ending to phone.state.alarms.size)
    }

    @Test
    fun afterTheHostsDeathTheQueueIsKeptAndNothingRunsUnasked() = inWorld {
        send()
        send("0-1000")
        hostScope.cancel()
        reopen()
        pass(1.hours)
        assertEquals("INTERRUPTED", (ending as Ending.Failed).code)
        assertEquals(listOf("0-1000") to 1, transcript.held.map { it.text } to starts.size)
        act { chat.continueTask() }
        pass(1.hours)
        assertEquals(listOf(task, "0-1000"), transcript.rows.filterIsInstance<Row.Prompt>().map { it.text })
    }
}
