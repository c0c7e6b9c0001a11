package dev.handset.android.device.shizuku

import android.annotation.SuppressLint
import android.content.Context
import android.media.AudioManager
import android.media.AudioPlaybackConfiguration
import dev.handset.android.device.service

private const val PLAYER_STATE_STARTED = 2

/** Android tells only the shell whose a player is. By its state, so that a muted one counts too. */
@SuppressLint("PrivateApi")
internal fun Context.playingApps(): List<String> {
    fun AudioPlaybackConfiguration.number(getter: String) = javaClass.getMethod(getter).invoke(this) as Int
    return service<AudioManager>().activePlaybackConfigurations
        .filter { it.number("getPlayerState") == PLAYER_STATE_STARTED }
        .flatMap { packageManager.getPackagesForUid(it.number("getClientUid"))?.toList().orEmpty() }
}
