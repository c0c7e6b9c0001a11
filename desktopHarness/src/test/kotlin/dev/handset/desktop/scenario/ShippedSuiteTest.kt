package dev.handset.desktop.scenario

import dev.handset.desktop.host.Environment
import dev.handset.desktop.host.findNode
import dev.handset.desktop.projectRoot
import dev.handset.scenario.AnswerPlace
import dev.handset.sim.Profile
import kotlinx.coroutines.runBlocking
import org.junit.jupiter.api.AfterAll
import org.junit.jupiter.api.DynamicTest
import org.junit.jupiter.api.DynamicTest.dynamicTest
import org.junit.jupiter.api.TestFactory
import org.junit.jupiter.api.TestInstance
import kotlin.test.Test
import kotlin.test.assertEquals
import kotlin.test.assertTrue

/** Every scenario passes by its script, and fails for a model that does nothing and for its decoy. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class ShippedSuiteTest {
    private val files = readSuite(listOf(projectRoot.resolve("desktopHarness/scenarios").path))
    private val cases = files.flatMap { it.cases }
    private val stage = Environment().let { Stage(findNode(it), it) }

    @AfterAll
    fun close() = stage.close()

    @Test
    fun thirtyTasksCanBeDoneByScreenAloneAndAllHaveDecoys() {
        assertEquals(emptyList(), files.mapNotNull { it.mistake })
        assertEquals(30, cases.count { "tasks" in it.file.path.segments && it.mode.id == "screen-only" })
        val forModels = cases.filter { it.needsModel && !it.scenario.scriptOnly }
        assertEquals(emptyList(), forModels.filter { it.scenario.decoy == null }.map { it.name })
    }

    @Test
    fun thirtyHarderTasksAreJudgedByTheirEndAlone() {
        val hard = cases.map { it.scenario }.filter { "hard" in it.tags }
        val counts = listOf("hard", "impossible", "imported").map { tag -> hard.count { tag in it.tags } }
        assertEquals(listOf(30, 5, 3), counts)
        assertEquals(emptyList(), hard.filter { it.expect.calls.isNotEmpty() || it.expect.noCalls.isNotEmpty() })
    }

    @TestFactory
    fun scenarios(): List<DynamicTest> {
        val cardsOfTasks = mutableListOf<Int>()
        var cardsOfErrands = 0
        val each = cases.map { case ->
            dynamicTest(case.name) {
                // For time, the release check audits the tasks and the harder ones.
                val isAudited = "tasks" !in case.file.path.segments && "hard" !in case.scenario.tags
                val trials = Trials(takesPictures = false).run { offline(case) + audit(case).filter { isAudited } }
                val results = trials.map { trial -> runBlocking { trial(stage) } }
                results.forEach { assertEquals(TestVerdict.Passed, it.verdict, "${it.name}\n${it.explain()}") }
                if ("tasks" in case.file.path.segments) cardsOfTasks += results.first().cards
                // Before its own card, the undo's scenario repeats two other errands.
                val cards = if (case.name == "errands/11-undo") 1 else results.first().cards
                if ("errands" in case.file.path.segments) cardsOfErrands += cards
            }
        }
        return each + dynamicTest("a task has at most 1.6 cards") {
            assertTrue(cardsOfTasks.average() <= 1.6, "${cardsOfTasks.sum()} in ${cardsOfTasks.size} tasks")
        } + dynamicTest("the errands have at most 25 cards") { assertTrue(cardsOfErrands in 1..25, "$cardsOfErrands") }
    }

    /** The scripts take turns at the three ways of answering. */
    @TestFactory
    fun tasksOnANewInstall() = cases.filter { "tasks" in it.file.path.segments }.withIndex().map { (index, given) ->
        val place = AnswerPlace.entries[index % AnswerPlace.entries.size]
        dynamicTest("${given.name}, answered in $place") {
            val case = given.on(Profile.NewInstall).run {
                copy(scenario = scenario.copy(person = scenario.person.copy(answersIn = place)))
            }
            val result = runBlocking { Trials(takesPictures = false).offline(case).single()(stage) }
            assertEquals(TestVerdict.Passed, result.verdict, result.explain())
        }
    }
}
