package dev.handset.sim.faults

import dev.handset.storage.SqlRuleStore
import dev.handset.storage.openStorage
import okio.Path.Companion.toOkioPath
import org.junit.jupiter.api.io.TempDir
import java.io.File
import kotlin.test.Test
import kotlin.test.assertEquals
import kotlin.test.assertTrue
import kotlin.test.fail

/** `npm run soak -- --seeds N --from SEED` runs other seeds. */
class RuleFaultTest {
    @TempDir
    lateinit var folder: File

    private fun <T> withWorlds(seeds: IntRange, bug: RuleBug? = null, use: (Sequence<Pair<Int, RuleWorld>>) -> T): T {
        val home = folder.toOkioPath()
        return openStorage(home / "db", isScratch = true).use { storage ->
            use(seeds.asSequence().map { it to RuleWorld(it, bug, home, SqlRuleStore(storage)).apply { run() } })
        }
    }

    @Test
    fun everyCheckHoldsForEverySeed() {
        val from = System.getenv("HANDSET_FAULT_FROM")?.toInt() ?: 0
        val count = System.getenv("HANDSET_FAULT_SEEDS")?.toInt() ?: SEEDS
        val faults = mutableSetOf<String>()
        var resumed = 0
        withWorlds(from..<from + count) { worlds ->
            for ((seed, world) in worlds) {
                if (world.failures.isNotEmpty()) {
                    val runs = world.runs.joinToString("\n") {
                        "${it.rule} ${it.at} ${it.data} ${it.outcome} ${it.reason}"
                    }
                    fail("Seed $seed failed: ${world.failures}. Repeat it with --seeds 1 --from $seed.\n$runs")
                }
                faults += world.faults
                resumed += world.sent.keys.count { it.startsWith("after") }
            }
        }
        println("$count seeds had $resumed runs that went on after a wait, under these faults: $faults.")
        if (count >= SEEDS) assertTrue(faults.size == 7 && resumed > count)
    }

    @Test
    fun eachPlantedBugIsCaught() {
        val missed = RuleBug.entries.filterNot { bug ->
            withWorlds(0..<100, bug) { worlds -> worlds.any { (_, world) -> bug.caughtBy in world.failures } }
        }
        assertEquals(emptyList(), missed)
    }
}

private const val SEEDS = 40
