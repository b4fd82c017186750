resource "tfe_admin_smtp_settings" "example" {
  enabled  = true
  host     = "mail.example.com"
  port     = 587
  sender   = "terraform@example.com"
  auth     = "login"
  username = "terraform"
  password = "first-password"
}
