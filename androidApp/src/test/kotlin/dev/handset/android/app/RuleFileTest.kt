package dev.handset.android.app

import android.content.Intent
import android.content.pm.PackageManager
import android.net.Uri
import androidx.core.content.FileProvider
import androidx.core.content.IntentCompat
import androidx.core.net.toUri
import dev.handset.android.entry.MainActivity
import org.robolectric.Robolectric
import org.robolectric.Shadows.shadowOf
import org.robolectric.annotation.Config
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFalse
import kotlin.test.assertTrue

private const val RULE = """
name: Good night
trigger: {type: daily, time: "22:30"}
action: {steps: [{tool: sms_send, args: {to: "+15550100", text: Sleep well}}]}
"""

@Config(sdk = [36])
class RuleFileTest : AppTest() {
    private fun document(name: String, text: String) = "content://other.app/$name".toUri()
        .also { shadowOf(host.contentResolver).registerInputStream(it, text.byteInputStream()) }

    @Test
    fun handsetIsOfferedToOpenYamlAndNotEveryUnknownFile() {
        fun isOffered(path: String, type: String = "application/octet-stream", action: String = Intent.ACTION_VIEW) =
            Intent(action).setDataAndType(
                "content://other.app/$path".toUri().takeIf {
                    action == Intent.ACTION_VIEW
                },
                type,
            )
                .resolveActivity(host.packageManager)?.className == MainActivity::class.java.name
        assertTrue(isOffered("Download/Night.handset.yaml"))
        assertTrue(isOffered("Android/data/org.chat.app/files/Night.handset.yaml", "text/plain"))
        assertTrue(isOffered("item/41", "application/yaml"))
        assertFalse(isOffered("Download/firmware.bin"))
        assertFalse(isOffered("item/41"))
        assertTrue(isOffered("item/41", action = Intent.ACTION_SEND))
    }

    @Test
    fun anOpenedRuleIsReviewedEditedSavedAndSharedOn() {
        val opening = Intent(Intent.ACTION_VIEW).setDataAndType(document("1", RULE), "application/yaml")
        assertEquals(MainActivity::class.java.name, opening.resolveActivity(host.packageManager).className)
        val screen = openApp(opening)
        see("nothing is saved or run until you save it")
        see("Sleep well")
        screen.get().picture("rule-import")
        tap("Edit")
        type("Name", "Night")
        screen.recreate()
        tap("Review")
        see("Sleep well")
        assertEquals(emptyList(), handset.core.rules.rules.value)
        tap("Save")
        see("Sending SMS")
        assertEquals("Night", handset.core.rules.rules.value.single().rule.name)

        val provider = host.packageManager.resolveContentProvider("dev.handset.files", PackageManager.GET_META_DATA)
        Robolectric.buildContentProvider(FileProvider::class.java).create(provider)
        tap("Share")
        see("Its file holds phone numbers")
        tap("Share anyway")
        await("the share sheet opens") { shadowOf(host).peekNextStartedActivity()?.action == Intent.ACTION_CHOOSER }
        val send = IntentCompat.getParcelableExtra(
            shadowOf(host).nextStartedActivity,
            Intent.EXTRA_INTENT,
            Intent::class.java,
        )!!
        val file = IntentCompat.getParcelableExtra(send, Intent.EXTRA_STREAM, Uri::class.java)!!
        assertEquals("Night.handset.yaml", file.lastPathSegment)
        assertEquals("application/yaml", send.type)
        assertTrue(send.flags and Intent.FLAG_GRANT_READ_URI_PERMISSION != 0)
        assertContains(host.contentResolver.openInputStream(file)!!.reader().readText(), "text: Sleep well")

        val broken = document("night.yaml", RULE.replace("daily", "dayly"))
        screen.newIntent(Intent(Intent.ACTION_SEND).putExtra(Intent.EXTRA_STREAM, broken))
        see("night.yaml cannot be read as an automation. Line 3")
    }
}
