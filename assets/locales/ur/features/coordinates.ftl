coordinates-title = خانوں کے نام
