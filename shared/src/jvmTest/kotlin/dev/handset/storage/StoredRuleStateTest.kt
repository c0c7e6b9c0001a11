package dev.handset.storage

import dev.handset.projectRoot
import dev.handset.rules.Firing
import dev.handset.rules.RuleState
import dev.handset.rules.running.TriggerState
import dev.handset.rules.triggers.DailyTrigger
import dev.handset.rules.triggers.Slot
import okio.Path.Companion.toOkioPath
import org.junit.jupiter.api.io.TempDir
import java.io.File
import java.sql.DriverManager
import kotlin.test.Test
import kotlin.test.assertEquals
import kotlin.time.Instant

class StoredRuleStateTest {
    @TempDir
    lateinit var folder: File

    @Test
    fun anOlderDatabaseKeepsTheTimeThatARuleAwaitsAndItsRuns() {
        val trigger = """{"type":"daily","time":"09:00","days":null,"ssid":null}"""
        val rule = """{"name":"A","trigger":$trigger,"action":{"steps":[{"tool":"device_status","args":{}}]}}"""
        val state = """{"trigger":$trigger,"slot":"2027-01-12T09:00","watch":{"isIn":null},""" +
            """"firings":[{"at":"2027-01-11T09:00:00Z","tokens":7}]}"""
        for (format in 1..2) {
            val file = folder.resolve("$format.db")
            projectRoot.resolve("shared/src/commonMain/sqldelight/schemas/$format.db").copyTo(file)
            DriverManager.getConnection("jdbc:sqlite:$file").use { connection ->
                listOf("PRAGMA user_version = $format", "INSERT INTO rule VALUES ('r1', '$rule', '$state')")
                    .forEach(connection.createStatement()::execute)
            }
            val expected = RuleState(
                triggers = listOf(TriggerState(DailyTrigger("09:00"), Slot("2027-01-12T09:00"))),
                firings = listOf(Firing(Instant.parse("2027-01-11T09:00:00Z"), tokens = 7)),
            )
            assertEquals(expected, openStorage(file.toOkioPath()).use { SqlRuleStore(it).state("r1") })
        }
    }
}
