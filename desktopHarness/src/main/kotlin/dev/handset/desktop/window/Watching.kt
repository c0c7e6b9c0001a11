package dev.handset.desktop.window

import androidx.compose.runtime.Composable
import androidx.compose.runtime.collectAsState
import androidx.compose.runtime.remember
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.delay
import kotlinx.coroutines.flow.distinctUntilChanged
import kotlinx.coroutines.flow.flow
import kotlinx.coroutines.flow.flowOn
import kotlin.time.Duration.Companion.milliseconds

/** The phone has no observers, as a real one has none, so the window looks at it ten times a second. */
@Composable
internal fun <T> watching(key: Any = Unit, read: () -> T): T? = remember(key) {
    flow {
        while (true) {
            emit(read())
            delay(100.milliseconds)
        }
    }.distinctUntilChanged().flowOn(Dispatchers.Default)
}.collectAsState(null).value
