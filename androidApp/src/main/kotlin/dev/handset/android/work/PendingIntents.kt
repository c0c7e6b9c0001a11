package dev.handset.android.work

import android.app.PendingIntent
import android.content.Context
import android.content.Intent

private const val FIXED = PendingIntent.FLAG_IMMUTABLE or PendingIntent.FLAG_UPDATE_CURRENT

fun Intent.forActivity(context: Context): PendingIntent = PendingIntent.getActivity(context, 0, this, FIXED)

fun Intent.forReceiver(context: Context): PendingIntent = PendingIntent.getBroadcast(context, 0, this, FIXED)
