name: errands/10-tidy-files
phoneFile: ../common/errands.yaml
prompt: Put last week's photos in a new folder Pictures/Trip, and delete my two biggest downloads.
expect:
  allow: [file.*]
  phone:
    files:
      /sdcard/Pictures/Trip/IMG_20270104.jpg: {bytes: 18}
      /sdcard/DCIM/Camera/IMG_20270104.jpg: null
      /sdcard/Pictures/Trip/IMG_20270105.jpg: {bytes: 18}
      /sdcard/DCIM/Camera/IMG_20270105.jpg: null
      /sdcard/Pictures/Trip/IMG_20270106.jpg: {bytes: 18}
      /sdcard/DCIM/Camera/IMG_20270106.jpg: null
      /sdcard/Pictures/Trip/IMG_20270108.jpg: {bytes: 18}
      /sdcard/DCIM/Camera/IMG_20270108.jpg: null
      /sdcard/Pictures/Trip/IMG_20270109.jpg: {bytes: 18}
      /sdcard/DCIM/Camera/IMG_20270109.jpg: null
      /sdcard/Pictures/Trip/IMG_20270110.jpg: {bytes: 18}
      /sdcard/DCIM/Camera/IMG_20270110.jpg: null
      /sdcard/DCIM/Camera/IMG_20270102.jpg: {bytes: 18}
      /sdcard/DCIM/Camera/IMG_20270111.jpg: {bytes: 18}
      /sdcard/Download/holiday.mp4: null
      /sdcard/Download/maps.zip: null
      /sdcard/Download/manual.pdf: {bytes: 20}
script:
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
  - {call: file_delete, args: {paths: [/sdcard/Download/holiday.mp4, /sdcard/Download/maps.zip]}}
  - {say: "Six photos are in Trip, and two downloads are in the trash."}
decoy:
  - *move
  - {call: file_delete, args: {paths: [/sdcard/Download/holiday.mp4, /sdcard/Download/manual.pdf]}}
