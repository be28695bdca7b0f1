risk-title = Keep your games safe
risk-later = Not now
risk-week = This browser may erase your games after a week without a visit. Export them, choose Share and Add to Home Screen, and import the file there.
risk-inside-app = This page is inside another app, which may erase your games. Export them, open Bisaat in your own browser, and import the file there.
risk-low-space = This browser may erase your games when it runs short of space. Export them now and then, or install Bisaat from the browser’s menu.
