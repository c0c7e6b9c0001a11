package dev.handset.android.entry

import android.content.ContentResolver
import android.content.Context
import android.content.Intent
import android.net.Uri
import android.os.Bundle
import androidx.activity.ComponentActivity
import androidx.core.content.IntentCompat
import dev.handset.android.app.Documents
import dev.handset.android.app.host
import dev.handset.ui.routes.HandsetApp
import dev.handset.ui.state.Destination

class MainActivity : ComponentActivity() {

    override fun onCreate(savedInstanceState: Bundle?) {
        super.onCreate(savedInstanceState)
        showScreen { HandsetApp(it) }
        // Otherwise its intent was taken already.
        val isNew = savedInstanceState == null && intent.flags and Intent.FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY == 0
        if (isNew) take(intent)
    }

    override fun onNewIntent(intent: Intent) {
        super.onNewIntent(intent)
        take(intent)
    }

    override fun onUserInteraction() = host.front.noteUse()

    /** Any app can send these, so none of them starts a task. */
    private fun take(intent: Intent) = host.withHandset {
        when (intent.action) {
            OPEN -> intent.identifier?.takeIf { core.sessions.find(it) != null }?.let { app.open(it) }
            OPEN_RULE -> {
                val known = core.rules.rules.value.find { it.id == intent.identifier }
                app.go(known?.let { Destination.RuleDetail(it.id) } ?: Destination.Rules)
            }
            Intent.ACTION_SEND, Intent.ACTION_SEND_MULTIPLE -> {
                val text = intent.getCharSequenceExtra(Intent.EXTRA_TEXT)?.toString().orEmpty()
                app.compose(text) { Documents(context).fetch(intent.documents()) }
            }

            // The way back from a sign-in is viewed too, and has another scheme.
            Intent.ACTION_VIEW -> intent.data?.takeIf { it.scheme == ContentResolver.SCHEME_CONTENT }?.let { document ->
                app.compose(text = "") { Documents(context).fetch(listOf(document)) }
            }
        }
    }

    private fun Intent.documents(): List<Uri> = when (action) {
        Intent.ACTION_SEND -> listOfNotNull(IntentCompat.getParcelableExtra(this, Intent.EXTRA_STREAM, Uri::class.java))
        else -> IntentCompat.getParcelableArrayListExtra(this, Intent.EXTRA_STREAM, Uri::class.java).orEmpty()
    }

    companion object {
        private const val OPEN = "open"
        private const val OPEN_RULE = "open rule"

        /** With no [id], the list of them. */
        fun openingRule(context: Context, id: String?): Intent = opening(context, id).setAction(OPEN_RULE)

        fun opening(context: Context, conversation: String?): Intent = Intent(context, MainActivity::class.java)
            .setAction(OPEN).setIdentifier(conversation).addFlags(Intent.FLAG_ACTIVITY_NEW_TASK)
    }
}
