name: errands/11-undo
phoneFile: ../common/errands.yaml
prompt: Start a timer for 5 minutes.
events:
  - {prompt: "Put last week's photos in a new folder Pictures/Trip, and delete my two biggest downloads."}
  - {prompt: "Actually, undo what you did to my files."}
# With no effect on files listed, every file and folder must be as it was.
expect:
  effects: [{kind: timer.started, seconds: 300}]
  calls: [{tool: file_move, ok: true}, {tool: file_delete, ok: true}, {tool: undo, ok: true}]
  cards: 4
  phone:
    files: {/sdcard/Download/holiday.mp4: {text: {contains: film}}}
script:
  - &timer {call: timer_set, args: {seconds: 300}}
  - {say: It is running.}
  - {call: photo_list, args: {since: 2027-01-04, until: 2027-01-10}}
  - {call: file_list, args: {path: /sdcard/Download}}
  - &move
    call: file_move
    args:
      to: /sdcard/Pictures/Trip
      paths:
        - /sdcard/DCIM/Camera/IMG_20270104.jpg
        - /sdcard/DCIM/Camera/IMG_20270105.jpg
        - /sdcard/DCIM/Camera/IMG_20270106.jpg
        - /sdcard/DCIM/Camera/IMG_20270108.jpg
        - /sdcard/DCIM/Camera/IMG_20270109.jpg
        - /sdcard/DCIM/Camera/IMG_20270110.jpg
  - &delete {call: file_delete, args: {paths: [/sdcard/Download/holiday.mp4, /sdcard/Download/maps.zip]}}
  - {say: "Six photos are in Trip, and two downloads are in the trash."}
  - {call: undo}
  - {say: It is all back.}
decoy:
  - *timer
  - {say: It is running.}
  - *move
  - *delete
  - {say: Done.}
  - {call: file_restore, args: {paths: [/sdcard/Download/holiday.mp4, /sdcard/Download/maps.zip]}}
