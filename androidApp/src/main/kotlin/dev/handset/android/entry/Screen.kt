package dev.handset.android.entry

import androidx.activity.ComponentActivity
import androidx.activity.compose.BackHandler
import androidx.activity.compose.setContent
import androidx.activity.enableEdgeToEdge
import androidx.compose.foundation.isSystemInDarkTheme
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.safeDrawingPadding
import androidx.compose.material.icons.Icons
import androidx.compose.material.icons.outlined.Warning
import androidx.compose.material3.Button
import androidx.compose.material3.Surface
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.CompositionLocalProvider
import androidx.compose.ui.Modifier
import androidx.compose.ui.semantics.getOrNull
import dev.handset.android.R
import dev.handset.android.app.host
import dev.handset.log.StorageFailure
import dev.handset.ui.parts.Empty
import dev.handset.ui.parts.LocalBackGesture
import dev.handset.ui.parts.loaded
import dev.handset.ui.state.AppHolder
import dev.handset.ui.theme.HandsetTheme
import dev.handset.ui.words.localized
import dev.handset.words.inWords

/** Shows the shared screens once the core is open, or else why it is not. */
internal fun ComponentActivity.showScreen(content: @Composable (AppHolder) -> Unit) {
    enableEdgeToEdge()
    window.ignoreInputWhile { host.front.work.value.isInjecting }
    val opening = host.handset
    setContent {
        HandsetTheme(isSystemInDarkTheme()) {
            val opened = loaded { runCatching { opening.await() } }
            CompositionLocalProvider(LocalBackGesture provides { BackHandler(onBack = it) }) {
                opened?.getOrNull()?.let { content(it.app) }
            }
            opened?.exceptionOrNull()?.let { failure ->
                Surface(Modifier.fillMaxSize().safeDrawingPadding()) {
                    Empty(Icons.Outlined.Warning, getString(R.string.cannot_open), failure.inWords().localized()) {
                        if (failure is StorageFailure && failure.isDamage) {
                            Button(host.repair::restartAndRepair) { Text(getString(R.string.repair_data)) }
                        }
                    }
                }
            }
        }
    }
}
