package: org.example.library
label: Library
pages:
  home-1:
    dump: screens/home-1.xml
    paths:
    - tap: Loans @540,360
      to: loans-1
    - tap: Holds @540,640
      to: holds-1
    - tap: Branches @540,920
      to: branches-1
  loans-1:
    dump: screens/loans-1.xml
    paths:
    - tap: The Salt Road @540,360
      to: salt-1
    - tap: Keeping Bees @540,640
      to: bees-1
    - tap: Atlas of Small Islands @540,920
      to: atlas-1
    - tap: Bread at Home @540,1200
      to: bread-1
    - tap: Owls of the North @540,1480
      to: owls-1
    - tap: Tides @540,1760
      to: tides-1
    - key: back
      to: home-1
    - scroll: down
      in: '@540,1070'
      to: more-loans-1
  more-loans-1:
    dump: screens/more-loans-1.xml
    paths:
    - tap: Atlas of Small Islands @540,360
      to: atlas-1
    - tap: Bread at Home @540,640
      to: bread-1
    - tap: Owls of the North @540,920
      to: owls-1
    - tap: Tides @540,1200
      to: tides-1
    - tap: The Salt Marsh @540,1480
      to: marsh-1
    - tap: Useful Knots @540,1760
      to: knots-1
    - key: back
      to: home-1
    - scroll: up
      in: '@540,1070'
      to: loans-1
  holds-1:
    dump: screens/holds-1.xml
    paths:
    - key: back
      to: home-1
  branches-1:
    dump: screens/branches-1.xml
    paths:
    - key: back
      to: home-1
  salt-1:
    dump: screens/salt-1.xml
    paths:
    - tap: Renew @540,640
      to: salt-renewed-1
    - key: back
      to: loans-1
  salt-renewed-1:
    dump: screens/salt-renewed-1.xml
  bees-1:
    dump: screens/bees-1.xml
    paths:
    - tap: Renew @540,640
      to: bees-renewed-1
    - key: back
      to: loans-1
  bees-renewed-1:
    dump: screens/bees-renewed-1.xml
  atlas-1:
    dump: screens/atlas-1.xml
    paths:
    - tap: Renew @540,640
      to: atlas-refused-1
    - key: back
      to: loans-1
  atlas-refused-1:
    dump: screens/atlas-refused-1.xml
    paths:
    - key: back
      to: atlas-1
  bread-1:
    dump: screens/bread-1.xml
    paths:
    - tap: Renew @540,640
      to: bread-renewed-1
    - key: back
      to: loans-1
  bread-renewed-1:
    dump: screens/bread-renewed-1.xml
  owls-1:
    dump: screens/owls-1.xml
    paths:
    - tap: Renew @540,640
      to: owls-renewed-1
    - key: back
      to: loans-1
  owls-renewed-1:
    dump: screens/owls-renewed-1.xml
  tides-1:
    dump: screens/tides-1.xml
    paths:
    - tap: Renew @540,640
      to: tides-renewed-1
    - key: back
      to: loans-1
  tides-renewed-1:
    dump: screens/tides-renewed-1.xml
  marsh-1:
    dump: screens/marsh-1.xml
    paths:
    - tap: Renew @540,640
      to: marsh-renewed-1
    - key: back
      to: more-loans-1
  marsh-renewed-1:
    dump: screens/marsh-renewed-1.xml
  knots-1:
    dump: screens/knots-1.xml
    paths:
    - tap: Renew @540,640
      to: knots-renewed-1
    - key: back
      to: more-loans-1
  knots-renewed-1:
    dump: screens/knots-renewed-1.xml
