site-visits = This site
site-visits-text = Whoever hosts this site sees your internet address as you fetch its files. It sets no cookie, and loads no file from anywhere else.
site-delete = Deleting your data
site-delete-remains = Your name, ratings, results and chat leave the server at once. Your opponents keep their own results, without your name, and a report about you stays for up to 90 days.
site-delete-lost = If you no longer have the device, open the server’s address in any browser, enter your recovery code under Play online, and delete your data there. Without the device or the code, nobody can prove that the player is yours.
site-conduct = Rules of conduct
site-contact-text = Write to us for help, to report a fault or another player, or about your data:
site-contact-none = Whoever publishes this copy of Bisaat has not given an address.
